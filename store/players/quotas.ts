/** What one player may keep. docs/operating.md states these. */
export const QUOTAS = {
  games: 50,
  /** Besides the games. The finished one that was played longest ago makes way for a new one. */
  delves: 30,
  drafts: 20,
  /** A recovery code joins two players, who may then have this many times as much. */
  joined: 4,
  /** Past these, the oldest is forgotten. */
  browsers: 100,
  codes: 20,
  gone: 100,
  entries: 100,
} as const;

/** A player has as much of something as is allowed. The message is for that player. */
export class OverQuota extends Error {
  /** `where` is the page on which room can be made. */
  constructor(message: string, readonly where: string = "/worlds") {
    super(message);
  }
}
