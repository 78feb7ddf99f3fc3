import { impliedMarks } from "./evidence.js";
import { SentenceWriter, wordValue } from "./sentence.js";
import { parseTemplate } from "./template.js";
import { LANGUAGES, NONE, format, inEach, msg, wordIn } from "./text.js";
import { argValues } from "./values.js";
import { placeCount, valuesHeld } from "./view.js";
/** @import {Arg, Lang, Layer, Reason, Setup, Step, Type, Wording} from "../types.js" */
/** @import {ArgType, Form} from "./values.js" */

export const KINDS = ["choose", "try", "reject", "undo", "deduce", "suppose", "conclude"];

const SHORT_LIST = { join: { en: ", " }, last: msg(" and "), limit: 12 };
const THEY_SAY = msg(" Their reason: “%s”");

/** @param {Reason} reason */
export function opensBranch({ kind, flat }) {
  return (kind === "try" || kind === "suppose") && !flat;
}

/** @param {Reason} reason */
export function closesBranch(reason) {
  return (reason.kind === "undo" || Boolean(reason.closes)) && !reason.flat && !opensBranch(reason);
}

/** Words and marks the steps of one run. */
export class Book {
  /** @type {Map<string, ArgType>} */
  #types = new Map();
  #declared;
  #forms;

  /** @param {Setup} setup */
  constructor(setup) {
    this.setup = setup;
    this.view = setup.view;
    this.start = Int32Array.from(setup.start ?? []);
    this.reasons = setup.messages.reasons ?? [];
    this.#declared = new Map(Object.entries(setup.view.types ?? {}));
    this.#forms = new Map(this.reasons.map((reason) => [reason, this.#resolveForm(reason.args ?? [], reason.sentence)]));
    /** For each argument of each reason, whether it has a count in front. */
    this.counted = [...this.#forms.values()].map((form) => form.types.map((type) => Boolean(type.item || type.tuple)));
  }

  /** @returns {ArgType} */
  #resolve(name = "") {
    let type = this.#types.get(name);
    if (type) return type;
    const isList = name.startsWith("[]");
    /** @type {Type} */
    const declared = isList ? { ...SHORT_LIST, item: name.slice(2) } : (name && this.#declared.get(name)) || {};
    type = { declared };
    if (isList || declared.item) type.item = this.#resolve(declared.item);
    else if (declared.fields) type.tuple = this.#resolveForm(declared.fields, declared.template);
    else type.layer = this.layer(declared.layer);
    this.#types.set(name, type);
    return type;
  }

  /** @param {Arg[]} args @param {Wording | undefined} text @returns {Form} */
  #resolveForm(args, text) {
    const template = Object.fromEntries(LANGUAGES.map((lang) => [lang, parseTemplate(wordIn(text, lang), args)]));
    return { args, types: args.map((arg) => this.#resolve(arg.type)), template };
  }

  /** @param {Step} step */
  #open(step) {
    const form = /** @type {Form} */ (this.#forms.get(step.reason));
    return { form, values: argValues(form, step.args) };
  }

  /**
   * Returns the sentence of a step in pieces, so that places can be picked out.
   * @param {Step} step @param {Lang} lang
   */
  phrases(step, lang) {
    const { form, values } = this.#open(step);
    const writer = new SentenceWriter(lang);
    writer.fill(form.template[lang], values);
    if (step.said) writer.phrases.push({ text: wordIn(format(THEY_SAY, step.said), lang), slot: NONE });
    return writer.phrases;
  }

  /** @param {Step} step */
  sentence(step) {
    return inEach((lang) => this.phrases(step, lang).map((phrase) => phrase.text).join(""));
  }

  /**
   * Returns all the evidence of a step: what its arguments imply, and then its own.
   * @param {Step} step
   */
  marks(step) {
    const { form, values } = this.#open(step);
    return impliedMarks(form.args, values).concat(step.marks);
  }

  /**
   * Returns the first subject mark of a step, which says what it is about.
   * @param {Step} step
   */
  subject(step) {
    return this.marks(step).find(({ role }) => role === "subject");
  }

  /** @param {string | undefined} typeName @param {number} n */
  word(typeName, n) {
    return wordValue({ type: this.#resolve(typeName), ints: [n] });
  }

  /**
   * Words a step's first argument, if it is a tuple, such as a move in chess.
   * @param {Step} step
   */
  leadingTuple(step) {
    const [first] = this.#open(step).values;
    return first?.type.tuple && wordValue(first);
  }

  /** @param {string} kind */
  kind(kind) {
    return this.setup.kinds[KINDS.indexOf(kind)];
  }

  /** @param {string | undefined} name */
  layer(name) {
    return this.view.layers.find((layer) => layer.name === name);
  }

  /** @param {number} slot */
  layerAt(slot) {
    return this.view.layers.find((layer) => layer.first <= slot && slot < layer.first + placeCount(layer));
  }

  /** Returns the layers whose places have names and can hold something, the main one first. */
  namedLayers() {
    const holds = (/** @type {Layer} */ home) => this.slotsAbout(home.first).some((slot) => this.layerAt(slot)?.looks);
    return this.view.layers.filter((layer) => !layer.of && layer.placeType && placeCount(layer) > 0 && holds(layer));
  }

  /**
   * Returns the slot of the place that a slot speaks of: for a cell's pencil marks, the cell.
   * @param {number} slot
   */
  place(slot) {
    const layer = this.layerAt(slot);
    const home = this.layer(layer?.of);
    return layer && home ? home.first + slot - layer.first : slot;
  }

  /**
   * Returns a place's slot, and then the slots that say more about it.
   * @param {number} place
   */
  slotsAbout(place) {
    const home = this.layerAt(place);
    if (!home) return [];
    return [place, ...this.view.layers.filter((layer) => layer.of === home.name).map((layer) => layer.first + place - home.first)];
  }

  /** @param {number} slot @returns {Wording} */
  placeName(slot) {
    const place = this.place(slot);
    const layer = this.layerAt(place);
    return layer?.placeType ? this.word(layer.placeType, place - layer.first) : {};
  }

  /** @param {number} slot @param {number} value @returns {Wording} */
  valueName(slot, value) {
    const layer = this.layerAt(slot);
    return layer?.valueType ? this.word(layer.valueType, standsFor(layer, slot, value)) : {};
  }

  /**
   * Words what a slot holds, which for an empty one is nothing.
   * @param {number} slot @param {number} held
   * @returns {Wording}
   */
  content(slot, held) {
    const layer = this.layerAt(slot);
    if (!layer || held === 0) return {};
    if (!layer.bits) return this.valueName(slot, held);
    const names = valuesHeld(layer, held).map((bit) => this.word(layer.valueType, standsFor(layer, slot, bit)));
    return inEach((lang) => names.map((name) => wordIn(name, lang)).join(" "));
  }
}

/**
 * Returns the value that a bit of a slot stands for.
 * @param {Layer} layer @param {number} slot @param {number} bit
 */
function standsFor(layer, slot, bit) {
  const palette = layer.palettes?.[slot - layer.first];
  return palette ? (palette[bit] ?? 0) : bit;
}
