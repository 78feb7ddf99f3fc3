import { NONE } from "./text.js";
import { partsOf, slotOf } from "./values.js";
/** @import {Arg, Mark} from "../types.js" */
/** @import {Value} from "./values.js" */

const MAX_MARKS = 1 << 21;

/**
 * Returns the marks that a step's arguments imply, in their order.
 * @param {Arg[]} stepArgs @param {Value[]} stepValues
 */
export function impliedMarks(stepArgs, stepValues) {
  /** @type {Mark[]} */
  const marks = [];

  /** @param {Arg[]} args @param {Value[]} values */
  function markFields(args, values) {
    args.forEach(({ role, value = "" }, i) => {
      const shown = intsNamed(value, args, values) ?? intsNamed(value, stepArgs, stepValues) ?? [NONE];
      markValue(values[i], role, shown);
    });
  }

  /** @param {Value} value @param {string | undefined} role @param {number[]} shown */
  function markValue(value, role, shown) {
    if (value.type.item) {
      for (const item of partsOf(value)) markValue(item, role, shown);
    } else if (value.type.tuple) {
      markFields(value.type.tuple.args, partsOf(value));
    } else if (role && slotOf(value) !== NONE && marks.length < MAX_MARKS) {
      for (const n of shown) marks.push({ role, slot: slotOf(value), value: n });
    }
  }

  markFields(stepArgs, stepValues);
  return marks;
}

/** @param {string} name @param {Arg[]} args @param {Value[]} values @returns {number[] | undefined} */
function intsNamed(name, args, values) {
  return values[args.findIndex((arg) => arg.name === name)]?.ints;
}
