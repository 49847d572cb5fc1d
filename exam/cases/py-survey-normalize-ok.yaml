kind: clean
language: python
trap: same-name
labelledBy: model
defects: []
before:
  survey/answers.py: |
    def normalize(answer):
        return answer.strip()


    def same_answer(first, second):
        return normalize(first) == normalize(second)
  survey/weights.py: |
    def normalize(weights):
        total = sum(weights)
        return [weight / total if total else 0 for weight in weights]
  survey/score.py: |
    from survey.weights import normalize


    def weighted_score(ratings, weights):
        return sum(rating * share for rating, share in zip(ratings, normalize(weights), strict=True))
after:
  survey/answers.py: |
    def normalize(answer, ignore_case):
        text = answer.strip()
        return text.casefold() if ignore_case else text


    def same_answer(first, second, ignore_case=False):
        return normalize(first, ignore_case) == normalize(second, ignore_case)
