// Package maze finds paths through mazes and across maps, by frontier search.
package maze

import (
	"example.com/glassbox/recorder/trace"
	"example.com/glassbox/solvers/puzzle"
)

// Puzzle is the maze.
var Puzzle = &puzzle.Puzzle{
	ID:         "maze",
	Name:       trace.Msg("Maze"),
	Rules:      trace.Msg("Find a way from the start, S, to a goal, G, moving up, down, left or right without crossing a wall. Entering a cell costs 1, or more on rough ground. A cell is named (x,y): x counts across and y counts down, both from 0 at the top left."),
	Formats:    trace.Msg("Draw it with # for walls, spaces or dots for open ground, S for the start, G for a goal, and 2 to 9 for rough ground. A matrix of 0 and 1, a micromouse drawing, a Pac-Man layout and a Moving AI map are read too."),
	Strategies: []*puzzle.Strategy{astar, dijkstra, bfs, dfs, greedy},
	Options:    options,
	Examples:   examples,
	Read:       read,
	Move:       move,
	Play:       play,
	Editor:     editor,
	Generator:  generator,
}

// diagonalRules replaces the rules where there are 8 moves.
var diagonalRules = trace.Msg("Find a way from the start, S, to a goal, G, moving from cell to cell without crossing a wall. Entering a cell costs 1, or more on rough ground. You may also move diagonally, if both cells beside the move are open; that costs √2 (about 1.41) times as much. A cell is named (x,y): x counts across and y counts down, both from 0 at the top left.")
