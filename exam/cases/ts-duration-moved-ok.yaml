kind: clean
language: typescript
trap: moved-and-re-exported
labelledBy: model
defects: []
before:
  src/episodes.ts: |
    export interface Episode {
      title: string;
      seconds: number;
    }

    export function formatDuration(seconds: number): string {
      const whole = Math.floor(seconds);
      return `${Math.floor(whole / 60)}:${String(whole % 60).padStart(2, "0")}`;
    }
  src/player.ts: |
    import { type Episode, formatDuration } from "./episodes";

    export function nowPlaying(episode: Episode): string {
      return `${episode.title} (${formatDuration(episode.seconds)})`;
    }
after:
  src/episodes.ts: |
    export { formatDuration } from "./duration";

    export interface Episode {
      title: string;
      seconds: number;
    }
  src/duration.ts: |
    export function formatDuration(seconds: number): string {
      const whole = Math.floor(seconds);
      return `${Math.floor(whole / 60)}:${String(whole % 60).padStart(2, "0")}`;
    }
