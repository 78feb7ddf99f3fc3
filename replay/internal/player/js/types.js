/**
 * The data that Go sends. Package trace says what each field means, and a field
 * that is zero or empty may be absent.
 *
 * @typedef {string} Lang
 * @typedef {Partial<Record<Lang, string>>} Wording
 *
 * @typedef {{name: string, type?: string, role?: string, value?: string}} Arg
 * @typedef {{
 *   names?: Wording[], pattern?: Wording, columns?: number, rows?: number, scale?: number, layer?: string,
 *   item?: string, join?: Wording, last?: Wording, limit?: number, fields?: Arg[], template?: Wording,
 * }} Type
 * @typedef {{
 *   code: string, kind: string, args?: Arg[], line: number, name: Wording, sentence: Wording, lesson: Wording,
 *   flat?: boolean, closes?: boolean, jumps?: boolean,
 * }} Reason
 * @typedef {{
 *   puzzle: Wording, rules: Wording, strategy: Wording, idea?: Wording,
 *   pseudocode?: {indent?: number, text: Wording}[], reasons: Reason[] | null,
 * }} Messages
 *
 * @typedef {{
 *   form: string, x?: number, y?: number, w?: number, h?: number, r?: number, d?: string,
 *   text?: string, size?: number, bold?: boolean, left?: boolean, fill?: string, stroke?: string, pen?: number,
 * }} Shape
 * @typedef {{shapes?: Shape[], token?: number, turn?: number}} Look
 * @typedef {{x: number, y: number, w: number, h: number, outline?: string}} Place
 * @typedef {{columns: number, rows: number, x?: number, y?: number, size: number}} Grid
 * @typedef {{
 *   name: string, first: number, grid?: Grid, places?: Place[], outline?: string, of?: string,
 *   placeType?: string, valueType?: string, looks?: Look[], bits?: boolean, numbers?: boolean, givens?: boolean,
 *   palettes?: number[][],
 * }} Layer
 * @typedef {{
 *   sentence: Wording, groups?: number[][], value?: number, fixed?: boolean, touching?: number[][], faces?: number[][],
 * }} Constraint
 * @typedef {{
 *   width: number, height: number, backdrop?: Shape[], layers: Layer[], overlay?: Shape[], constraints?: Constraint[],
 *   types?: Record<string, Type>, legend?: {layer: string, value: number, meaning: Wording}[],
 *   table?: {title: Wording, columns: {name: Wording, type?: string}[]},
 * }} View
 *
 * @typedef {{first: number, steps: number, minLevel: number, maxLevel: number, counts: number[] | null}} Span
 * @typedef {{step: number, title: Wording}} Chapter
 * @typedef {{label: Wording, right?: boolean, slot: number}} Choice
 * @typedef {{Role: string, Slot: number, Value: number}} GoMark
 * @typedef {{
 *   step: number, topic: string, prompt: Wording, hint?: Wording, showStep?: boolean,
 *   marks?: GoMark[], hintMarks?: GoMark[], choices: Choice[] | null, rightSlots?: number[],
 * }} Question
 * @typedef {{
 *   lang: string, title: Wording, input?: string, start?: number[], view: View, messages: Messages, grounds?: boolean, lacksGrounds?: boolean,
 *   firstStep?: number, steps: number, spans?: Span[], gap?: {first: number, last: number}, chunkURL?: string,
 *   profile: {low: number[], high: number[], ranks?: boolean},
 *   chapters?: Chapter[], questions?: Question[], quiz?: boolean, notes?: Record<string, string>, flaw?: Chapter,
 *   attempt?: boolean, verdict: Wording, kinds: {icon: string, name: Wording, plural: Wording}[], startingBoard: Wording, teachersNote: Wording,
 * }} Setup
 */

/**
 * What the script makes of it.
 *
 * @typedef {{role: string, slot: number, value: number}} Mark
 * @typedef {{slot: number, was: number, value: number}} Change
 * @typedef {{
 *   n: number, reason: Reason, parent: number, depth: number, level: number,
 *   args: number[], marks: Mark[], changes: Change[], said: string, restsOn: number[], table: number[],
 * }} Step
 * @typedef {{board: Int32Array, marks: Mark[], kind: string}} Scene
 * @typedef {{text: string, slot: number}} Phrase
 */
export {};
