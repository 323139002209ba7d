/** A column letter, then a row number: `A1` is top left. */
export type Cell = string;
/** In tic-tac-toe and five in a row, 0 is X. */
export type Player = 0 | 1;
/** A preset, or a description such as `8x8 4,3,2,2,1 apart again`. */
export type Rules = "classic" | "international" | "quick" | "salvo" | (string & {});
export type Level = "cadet" | "mate" | "captain" | "admiral";
export type Outcome = "miss" | "hit" | "sunk" | "marked";
export type Status = { over: false; turn: Player } | { over: true; winner: Player | null };

/** All that one player may know. It is plain data, so a caller may build one. */
export interface View {
  game: Rules | "tic-tac-toe" | "five-in-a-row";
  player: Player;
  /** The board that this player moves on: rows from the top, joined by `/`. */
  board: string;
  /** How many cells this player's turn takes; 1 if absent. */
  shots?: number;
}

export interface Review {
  /** The player's shots, in order. */
  shots: { cell: Cell; chance: number; best: Cell; bestChance: number }[];
  /** 100 × the sum of `chance` ÷ the sum of `bestChance`; 0 with no shots. */
  skill: number;
  /** Hits made, less the sum of `chance`. */
  luck: number;
  /** The grade: the level that this play is worth; null under ten shots. */
  level: Level | null;
}

/** What a refused call throws. Where several codes apply, the earliest here wins. */
export interface Refusal extends Error {
  code:
    | "too-large"
    | "bad-input"
    | "off-board"
    | "no-such-ship"
    | "overlap"
    | "touching"
    | "fleet-incomplete"
    | "game-over"
    | "already-played"
    | "nothing-to-undo"
    | "not-finished"
    | "impossible-board"
    | "impossible-rules"
    | "bad-record"
    | "newer-record";
}
