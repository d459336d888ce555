// The shapes of the host's messages. They follow api/table.py and app/content.py;
// a field that is off or empty is left out.

/**
 * @typedef {"plain" | "good" | "bad" | "accent"} Tone
 * @typedef {[x: number, y: number]} Point
 * @typedef {{x: number, y: number, width: number, height: number}} Area
 * @typedef {[number: number, x: number, y: number, angle: number]} Pose
 * @typedef {{id: string, name: string, x: number, y: number, cards: (string | null)[], poses: Pose[],
 *   scale: number, angle?: number, slot?: boolean, headroom?: number, hand?: boolean, runs?: boolean, gestures?: unknown[], pick?: string,
 *   marked?: number, marks?: {index: number, kind: string, name: string}[]}} Pile
 * @typedef {{name: string, x: number, y: number, width: number, facts?: [string, string][], tone: Tone,
 *   active?: boolean, dealer?: boolean, team?: number, tag?: string, number?: number,
 *   portrait?: string}} Seat
 * @typedef {{text: string, x: number, y: number, style: string, size: number, width?: number, tone: Tone,
 *   name?: string, moment?: string, detail?: string, curve?: number}} Label
 * @typedef {{id: string, name: string, x: number, y: number, amount: number, ring?: boolean}} Chips
 * @typedef {{text: string, move?: string, opens?: string, key?: string, primary?: boolean, off?: string,
 *   detail?: string, confirm?: string, span: number}} Button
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
 * @typedef {{onto: string, move: string, why?: string}} Drop
 * @typedef {{tap?: "move" | "select" | "pick" | "refuse", move?: string, why?: string, drops?: Drop[],
 *   best?: string, loose?: boolean, repeats?: boolean}} Touch
 * @typedef {{off?: string, amount?: Amount, pick?: Pick}} Meaning
 * @typedef {{op: "frame", seq: number, seat: number, legal: (string | Amount | Pick)[], round_over: boolean,
 *   game_over: boolean, mover: number | null, remark: string, table: Table, beats: Beat[], waiting?: string,
 *   rights?: {hint?: boolean, undo?: boolean, redo?: boolean, review?: boolean},
 *   touches?: Record<string, Record<number, Touch>>, controls?: Meaning[][][],
 *   menu?: {title: string, move: string}[], result?: {title: string, text: string}}} Frame
 */

/**
 * @typedef {{name: string, who: "host" | "guest" | "bot" | "free", away: boolean, stood_in: boolean,
 *   awaited: boolean, ready: boolean, portrait: string, team: number | null, state?: string, level?: string,
 *   free?: boolean, agreed?: boolean, owner?: boolean}} Chair
 * @typedef {{text: string, order: string, ask?: string, chosen?: boolean, primary?: boolean}} Order
 * @typedef {{title: string, controls: Order[]}} Menu
 * @typedef {{name: string, portrait: string}} Person
 * @typedef {{op: "room", title: string, started: boolean, seats: Chair[], seconds: number | null,
 *   patience: number, round_over: boolean, rules?: string, status?: string, partnerships?: string,
 *   hints?: boolean, alone?: boolean, sheets?: boolean, club?: boolean, trouble?: string, waiting?: Person[],
 *   you: {seat: number | null, owner?: boolean, agreed?: boolean},
 *   controls?: {table: Menu[], seats: Menu[][], buttons: Order[]}}} Room
 * @typedef {{table: string, title: string, rules: string, people: string, state: string, waits?: boolean,
 *   faces?: string[], icon?: string}} Listed
 * @typedef {{op: "club", you: Person & {owner?: boolean}, here: Person[], yours: Listed[], tables: Listed[],
 *   menu: {id: string, title: string, detail?: string}[], trouble?: string}} ClubPage
 * @typedef {{op: "link", what: string, url: string, qr?: string[], note?: string}} Link
 */

/**
 * @typedef {{headline: string, lines?: string[], tone?: Tone, move?: string, details?: string[],
 *   spots?: [pile: string, index: number][], onto?: string}} Tip
 * @typedef {{op: "bar", text?: string, passage?: Tip, prompt?: string, progress?: number,
 *   stale?: boolean, actions?: Action[], menu?: Action[]}} Bar
 * @typedef {{title: string, at?: number, trick?: {plays: [seat: number, card: string][], winner?: number},
 *   badge?: Cell, badge_in_words?: string}} ReviewRow
 * @typedef {{op: "review", closed?: boolean, at: number, count: number, seat: number, seats?: string[],
 *   table: Table, caption: Tip, summary: string, to_judge: number, rows: ReviewRow[], row: number,
 *   mistakes?: {text: string, at: number}[]}} ReviewPage
 */

/**
 * @typedef {string | number | null} Act
 * @typedef {{text: string, act?: Act, primary?: boolean, left?: boolean, off?: boolean, done?: boolean,
 *   name?: string}} Action
 * @typedef {{text: string, role?: string}} Words
 * @typedef {{title: string, detail?: string, badge?: string, note?: string, done?: boolean, portrait?: string,
 *   icon?: string, act?: Act}} Row
 * @typedef {{name: string, choices?: [unknown, string][], value: unknown, help?: string, act: Act}} Picker
 * @typedef {{option: {kind: string, title: string, help?: string, low?: number, longest?: number,
 *   choices?: [unknown, string][]}, value: unknown, heading?: string, changed?: boolean, look?: string,
 *   note?: string, action?: Action, act: Act}} Field
 * @typedef {{name: string, points: Point[], team?: number, bands?: Point[][], breaks?: Record<string, number>,
 *   bars?: boolean}} Series
 * @typedef {{title: string, series?: Series[], landmarks?: [string, number][], titled?: boolean,
 *   words?: string, readings?: [number, string][], ends?: string[]}} Plot
 * @typedef {{kind: "Words"} & Words | {kind: "Markdown", html: string} | {kind: "Meter", text: string, share?: number}
 *   | {kind: "Figures", figures: {title: string, text: string, help?: string}[], caption?: string}
 *   | {kind: "ScorePage"} & ScorePage | {kind: "Plot"} & Plot | {kind: "Rows", name: string, rows?: Row[]}
 *   | {kind: "Pickers", pickers: Picker[], look?: string} | {kind: "Form", fields: Field[], note?: string}
 *   | {kind: "Action"} & Action | {kind: "ButtonGrid", headings: string[], rows: (Action | null)[][]}
 *   | {kind: "Columns", columns: Part[][]}} Part
 * @typedef {{title: string, parts?: Part[], actions?: Action[]}} Content
 */

/**
 * @typedef {Frame | Room | ClubPage | Link | Bar | ReviewPage | {op: "tip"} & Tip
 *   | {op: "admitted", table: string, key: string, phrases?: string[]}
 *   | {op: "member", key: string}
 *   | {op: "opened", table: string}
 *   | {op: "sheet", content: Content | null}
 *   | {op: "refused", why: string, cause?: string}
 *   | {op: "said", seat: number | null, name: string, text: string}
 *   | {op: "notice", text: string} | {op: "copy", text: string}
 *   | {op: "rules", html: string}
 *   | {op: "stopped" | "closed" | "removed", why: string}
 *   | {op: "seated" | "unseated" | "replaced" | "home" | "pong"}} Message
 * @typedef {(message: {op: string, [field: string]: unknown}) => void} Send
 * @typedef {[text: string, pressed: () => unknown]} Way
 */

export {};
