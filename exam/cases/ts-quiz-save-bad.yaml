kind: seeded
language: typescript
twin: ts-quiz-save-ok
split: report
labelledBy: model
defects:
  - path: src/quiz.ts
    lines: [9, 9]
    rubric: correctness
    summary: "saveScore is not awaited, so the quiz is closed before the score is stored and a rejection is lost."
    keywords: ["await", "awaited", "promise"]
before:
  src/quiz.ts: |
    import { db } from "./db";

    export async function saveScore(player: string, score: number): Promise<void> {
      await db.insert("scores", { player, score });
    }
after:
  src/quiz.ts: |
    import { db } from "./db";

    export async function saveScore(player: string, score: number): Promise<void> {
      await db.insert("scores", { player, score });
    }

    export async function finish(player: string, score: number): Promise<void> {
      await db.begin();
      saveScore(player, score);
      await db.commit();
    }
