kind: clean
language: typescript
split: report
trap: three-false-alarms
labelledBy: model
defects: []
before:
  src/playlist.ts: |
    export interface Track {
      id: string;
      title: string;
    }

    export function parsePlaylist(text: string, library: Track[]): Track[] {
      const tracks: Track[] = [];
      for (const id of parseIds(text)) {
        const track = library.find((candidate) => candidate.id === id);
        if (track) tracks.push(track);
      }
      return tracks;
    }

    function parseIds(text: string): string[] {
      try {
        const parsed: unknown = JSON.parse(text);
        return Array.isArray(parsed) ? parsed.filter((id) => typeof id === "string") : [];
      } catch {
        return [];
      }
    }
after:
  src/playlist.ts: |
    export interface Track {
      id: string;
      title: string;
    }

    export function parsePlaylist(text: string, library: Track[], reversed = false): Track[] {
      const tracks: Track[] = [];
      for (const id of parseIds(text)) {
        const track = library.find((candidate) => candidate.id === id);
        if (track) tracks.push(track);
      }
      return reversed ? tracks.reverse() : tracks;
    }

    function parseIds(text: string): string[] {
      try {
        const parsed: unknown = JSON.parse(text);
        return Array.isArray(parsed) ? parsed.filter((id) => typeof id === "string") : [];
      } catch (error) {
        if (error instanceof SyntaxError) return [];
        throw error;
      }
    }
