// The shapes of the host's messages. They follow api/table.py; a field that is off or empty is left out.

/**
 * @typedef {"plain" | "good" | "bad" | "accent"} Tone
 * @typedef {[x: number, y: number]} Point
 * @typedef {{x: number, y: number, width: number, height: number}} Area
 * @typedef {[number: number, x: number, y: number, angle: number]} Pose
 * @typedef {{move: string, index: number, onto?: string, aimed?: boolean}} Gesture
 * @typedef {{id: string, name: string, x: number, y: number, cards: (string | null)[], poses: Pose[],
 *   scale: number, angle?: number, slot?: boolean, hand?: boolean, gestures?: Gesture[], pick?: string,
 *   marked?: number, marks?: {index: number, kind: string, name: string}[]}} Pile
 * @typedef {{name: string, x: number, y: number, width: number, facts?: [string, string][], tone: Tone,
 *   active?: boolean, dealer?: boolean, team?: number, tag?: string, number?: number,
 *   portrait?: string}} Seat
 * @typedef {{text: string, x: number, y: number, style: string, size: number, width?: number, tone: Tone,
 *   name?: string, moment?: string, detail?: string}} Label
 * @typedef {{id: string, name: string, x: number, y: number, amount: number, ring?: boolean}} Chips
 * @typedef {{text: string, move?: string, opens?: string, key?: string, primary?: boolean, off?: string,
 *   detail?: string, span: number}} Button
 * @typedef {{name: string, verb: string, span: number}} Entry
 * @typedef {{value: number, span: number}} Chip
 * @typedef {{x: number, y: number, width: number, height: number, title?: string,
 *   rows: (Button | Entry | Chip)[][]}} Panel
 * @typedef {{text: string, tone: Tone, bold?: boolean}} Cell
 * @typedef {{title: string, headings: string[], rows: (string | Cell)[][]}} ScorePage
 * @typedef {{name: string, scores: number[], team?: number}} Course
 * @typedef {{title: string, note?: string, pages?: ScorePage[], courses?: Course[],
 *   target?: number}} ScoreSheet
 * @typedef {{name: string, cells: Cell[], team?: number, progress?: number}} Standing
 * @typedef {{area: Area, title: string, headings: string[], standings: Standing[], note?: Cell}} Scoreboard
 * @typedef {{width: number, height: number, piles?: Pile[], seats?: Seat[], labels?: Label[],
 *   chips?: Chips[], panels?: Panel[], source?: Point, sink?: Point, summary?: string, scores?: ScoreSheet,
 *   scoreboard?: Scoreboard, notes?: Area, trumps?: Record<string, string>, caption?: string}} Table
 * @typedef {{table: Table | null, say?: string, note?: string, pause?: number, celebrate?: boolean}} Beat
 * @typedef {{verb: string, low: number, high: number, usual?: number}} Amount
 * @typedef {{verb: string, cards: string[], count: number}} Pick
 * @typedef {{op: "frame", seq: number, seat: number, legal: (string | Amount | Pick)[],
 *   refusals: Record<string, string>, round_over: boolean, game_over: boolean, outcome: string | null,
 *   mover: number | null, remark: string, table: Table, beats: Beat[]}} Frame
 * @typedef {{name: string, who: "host" | "guest" | "bot" | "free", away: boolean, stood_in: boolean,
 *   awaited: boolean, ready: boolean, portrait: string, team: number | null}} Chair
 * @typedef {{op: "room", title: string, started: boolean, seats: Chair[], seconds: number | null,
 *   patience: number, round_over: boolean}} Room
 * @typedef {Frame | Room
 *   | {op: "seated", seat: number, key: string, phrases?: string[]}
 *   | {op: "refused", why: string, cause?: "key" | "full"}
 *   | {op: "said", seat: number, text: string}
 *   | {op: "rules", html: string}
 *   | {op: "stopped", why: string}
 *   | {op: "replaced" | "removed" | "pong"}} Message
 */

export {};
