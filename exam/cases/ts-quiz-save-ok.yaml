kind: clean
language: typescript
twin: ts-quiz-save-bad
split: report
labelledBy: model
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
      await saveScore(player, score);
      await db.commit();
    }
