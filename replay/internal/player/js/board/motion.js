import { svg } from "./shapes.js";
/** @import {Place} from "../types.js" */
/** @import {Redrawn} from "./layer.js" */

/** Slides and turns tokens from the place that they left to the place that they reach. */
export class Motion {
  /** Holds a copy of each token while it moves, above all the layers. */
  element = svg("g");
  /** @type {(() => void)[]} */
  #landings = [];

  /** Ends every movement at once. */
  settle() {
    for (const land of this.#landings.splice(0)) land();
  }

  /** @param {Redrawn[]} redrawn @param {number} duration in milliseconds */
  start(redrawn, duration) {
    if (matchMedia("(prefers-reduced-motion: reduce)").matches) return;
    const origins = new Map(redrawn.map((origin) => [origin.was.token, origin]));
    for (const { element, place, look } of redrawn) {
      const origin = look.token ? origins.get(look.token) : undefined;
      if (!origin) continue;
      const turn = shortestTurn((origin.was.turn ?? 0) - (look.turn ?? 0));
      if (turn === 0 && origin.place.x === place.x && origin.place.y === place.y) continue;
      const copy = /** @type {SVGElement} */ (element.cloneNode(true));
      const land = () => {
        copy.remove();
        element.style.visibility = "";
      };
      element.style.visibility = "hidden";
      this.element.append(copy);
      this.#landings.push(land);
      copy.animate({ transform: [pose(origin.place, turn), pose(place, 0)] }, { duration, easing: "ease-in-out" }).onfinish = land;
    }
  }
}

/** @param {number} degrees */
function shortestTurn(degrees) {
  return degrees - 360 * Math.round(degrees / 360);
}

/** @param {Place} place @param {number} turn */
function pose({ x, y }, turn) {
  return `translate(${x}px, ${y}px) rotate(${turn}deg)`;
}
