export function startPlayers() {}
