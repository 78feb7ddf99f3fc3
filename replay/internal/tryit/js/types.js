/** @import {GoMark, View, Wording} from "../../player/js/types.js" */

/**
 * The data that Go sends and takes. Packages trace, play and core say what each field means.
 *
 * @typedef {{
 *   gesture: string, layer: string, values?: number[], pencil?: string, tray?: string, inOrder?: boolean, walk?: boolean, slide?: boolean,
 *   clues?: {slots: number[], text: Wording}[], help?: Wording,
 * }} Controls
 * @typedef {{kind: string, slot?: number, value?: number, from?: number, joined?: boolean, millis?: number}} Action
 * @typedef {{text: Wording, marks?: GoMark[], board?: number[]}} Remark
 * @typedef {Remark & {state: string, level?: number, steps?: Remark[], action?: Action}} Hint
 * @typedef {{
 *   board: number[], solved?: boolean, canUndo?: boolean, canRedo?: boolean, broken?: Remark[], marks?: GoMark[], note?: Wording,
 *   millis: number, refusal?: Remark, hint?: Hint, rung?: number, run?: number,
 * }} State
 * @typedef {{url: string, view: View & {controls: Controls}, start: number[], state: State, noHints?: boolean}} Setup
 * @typedef {{
 *   view: View & {controls: Controls}, board: number[], marks?: GoMark[], single?: number[],
 *   spelling: {title?: string, symbols: string[], columns: number, gap?: string},
 * }} Draft
 */

/**
 * A gesture is one way to play on a surface. The surface calls those of its functions that it has.
 * A slot is NONE off the board. A key and a screen reader can only tap.
 *
 * @typedef {object} Gesture
 * @property {(slot: number) => void} tap
 * @property {(slot: number, event: PointerEvent) => Drag | undefined} [grip] a pointer has gone down, and may drag
 * @property {(event: KeyboardEvent) => boolean} [key] returns whether it took the key
 * @property {() => void} [update] the board or the cursor has changed
 * @property {HTMLElement} [pad] its buttons
 * @property {[Wording | string, Wording][]} keys each of its keys, and what that does
 *
 * @typedef {{move: (slot: number, event: PointerEvent) => void, drop?: (slot: number) => void, end?: () => void}} Drag
 */
export {};
