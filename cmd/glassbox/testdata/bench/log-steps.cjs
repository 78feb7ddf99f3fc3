// What recording is measured against: the same backtracking steps, logged as JSON lines.
// node log-steps.cjs GRID STEPS FILE
"use strict";
const { openSync, writeSync } = require("node:fs");

const cells = Array.from(process.argv[2], (symbol) => parseInt(symbol, 10) || 0);
const file = openSync(process.argv[4], "w");
let remaining = Number(process.argv[3]);
let buffer = "";

const units = (cell) => [Math.floor(cell / 9), cell % 9, Math.floor(cell / 27) * 3 + Math.floor((cell % 9) / 3)];
const neighbours = cells.map((_, cell) =>
  Array.from(cells.keys()).filter((other) => other !== cell && units(cell).some((unit, i) => unit === units(other)[i])));

function emit(step) {
  buffer += `${JSON.stringify(step)}\n`;
  if (--remaining === 0 || buffer.length > 1 << 18) {
    writeSync(file, buffer);
    buffer = "";
  }
  if (remaining === 0) process.exit();
}

function search(from) {
  const cell = cells.indexOf(0, from);
  if (cell === -1) return true;
  emit({ kind: "choose", cell });
  for (let digit = 1; digit < 10; digit++) {
    const other = neighbours[cell].find((neighbour) => cells[neighbour] === digit);
    if (other === undefined) {
      cells[cell] = digit;
      emit({ kind: "try", cell, digit });
      if (search(cell)) return true;
      cells[cell] = 0;
      emit({ kind: "undo", cell, digit });
    } else {
      emit({ kind: "reject", cell, digit, other });
    }
  }
  return false;
}

search(0);
writeSync(file, buffer);
