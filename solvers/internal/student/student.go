// Package student turns the short form of a trace, which a solver in any
// language can write, into a run.
package student

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"maps"

	"example.com/glassbox/recorder/trace"
	"example.com/glassbox/solvers/puzzle"
)

// Record plays a student's moves on the puzzle that the trace's header gives.
// An illegal move is recorded like any other, for the checker to find.
func Record(ctx context.Context, p *puzzle.Puzzle, moves *trace.Reader) (*trace.Run, error) {
	given := moves.Header
	if p.Move == nil {
		return nil, moves.Refuse(trace.Msgf("%s has no short form; the header needs its view and messages", p.ID).Err())
	}
	name := cmp.Or(given.Strategy, "student")
	strategy := Strategy(name)
	job, err := p.Prepare(puzzle.Source{Text: given.Input, Options: given.Options}, strategy)
	if err != nil {
		return nil, moves.Refuse(trace.Msgf("in the header's puzzle: %s", trace.ErrorText(err)).Err(err))
	}
	view := *job.Header.View
	view.Types = maps.Clone(view.Types)
	job.Header.View, job.Header.Strategy, job.Header.Title = &view, name, cmp.Or(given.Title, job.Header.Title)

	player := &player{puzzle: p, instance: job.Instance, view: &view, deduced: map[int][]trace.Change{}}
	player.nameTypesAfter(view.Layers[0].First)
	var refusal error
	strategy.Solve = func(_ *puzzle.Instance, log *puzzle.Log) trace.Ending {
		player.log = log
		refusal = player.playAll(moves)
		return moves.Ending
	}
	run, err := job.Record(ctx, puzzle.Limits{})
	if err = cmp.Or(refusal, err, ctx.Err()); err != nil {
		return nil, err
	}
	run.Summary.Seconds = 0 // reading the trace is not solving
	return run, nil
}

type player struct {
	puzzle   *puzzle.Puzzle
	instance *puzzle.Instance
	view     *trace.View
	log      *puzzle.Log
	begun    bool                   // a step has named a slot
	tries    []subject              // the open ones
	deduced  map[int][]trace.Change // by slot: what the deduction there overwrote
}

// subject is what a step is about.
type subject struct {
	trace.Change
	named bool // the student gave the value
}

func (p *player) playAll(moves *trace.Reader) error {
	for {
		move, err := moves.NextMove()
		if errors.Is(err, io.EOF) {
			return nil
		} else if err != nil {
			return err
		}
		if err := p.play(move); err != nil {
			return moves.Refuse(err)
		}
		p.log.Say(move.Text).Emit()
	}
}

// play writes a move's step, all but its end.
func (p *player) play(move trace.Move) error {
	if move.Kind == trace.Conclude {
		p.log.Step(conclude)
		return nil
	}
	if move.Board != "" && move.Place == "" {
		return p.jump(move)
	}
	if move.Place == "" {
		return trace.Msgf(`a step of kind %s needs a "place"`, move.Kind).Err()
	}
	changes, err := p.puzzle.Move(p.instance, p.log.Board(), move.Place, move.Value)
	if past, ok := errors.AsType[*OutsideError](err); ok {
		p.log.Step(outsideByKind[move.Kind], past.X, past.Y)
		return nil
	} else if err != nil {
		return err
	}
	about := subject{changes[0], move.Value != ""}
	if !p.begun {
		p.begun = true
		p.nameTypesAfter(about.Slot)
	}
	switch {
	case move.Kind == trace.Undo:
		p.takeBack(about)
	case move.Kind == trace.Choose:
		p.begin(choose, subject{Change: trace.Change{Slot: about.Slot, Value: trace.None}})
	case about.Value == trace.None:
		return trace.Msgf(`a step of kind %s needs a "value"`, move.Kind).Err()
	case move.Kind == trace.Reject:
		p.begin(reject, about)
	default:
		p.make(move.Kind, about, changes)
	}
	return nil
}

// jump writes a step that names a whole board.
func (p *player) jump(move trace.Move) error {
	if p.puzzle.Board == nil {
		return trace.Msgf(`a step of %s cannot give a "board"; give its "place"`, p.puzzle.ID).Err()
	}
	board, err := p.puzzle.Board(p.instance, move.Board)
	if err != nil {
		return err
	}
	if move.Kind != trace.Try {
		p.log.Step(glance)
		return nil
	}
	p.log.Step(jump)
	for slot, value := range board {
		if p.log.Board()[slot] != value {
			p.log.Set(slot, value)
		}
	}
	return nil
}

func (p *player) make(kind trace.Kind, about subject, changes []trace.Change) {
	p.begin(byKind[kind], about)
	var overwritten []trace.Change
	for _, c := range changes {
		overwritten = append(overwritten, trace.Change{Slot: c.Slot, Value: p.log.Board()[c.Slot]})
	}
	for _, c := range changes {
		p.log.Set(c.Slot, c.Value)
	}
	if kind == trace.Deduce {
		p.deduced[about.Slot] = overwritten
	} else {
		p.tries = append(p.tries, about)
	}
}

func (p *player) takeBack(about subject) {
	if last := len(p.tries) - 1; last >= 0 && p.tries[last].Slot == about.Slot {
		p.begin(undo, p.tries[last])
		p.tries = p.tries[:last]
		return
	}
	p.begin(erase, subject{Change: trace.Change{Slot: about.Slot, Value: trace.None}})
	for _, c := range p.deduced[about.Slot] {
		p.log.Set(c.Slot, c.Value)
	}
	delete(p.deduced, about.Slot)
}

func (p *player) begin(reason *puzzle.Reason, about subject) {
	p.log.Step(reason, about.Slot-p.layerAt(about.Slot).First).Open()
	if about.named {
		p.log.Int(about.Value)
	}
	p.log.Close().Mark(trace.Subject, about.Slot, about.Value)
}

// nameTypesAfter has places and values worded as they are on the layer of slot.
func (p *player) nameTypesAfter(slot int) {
	layer := p.layerAt(slot)
	p.view.Types[placeType] = p.view.Types[cmp.Or(layer.PlaceType, p.view.Layers[0].PlaceType)]
	p.view.Types[valueType] = p.view.Types[layer.ValueType]
}

func (p *player) layerAt(slot int) *trace.Layer {
	if layer := p.view.LayerAt(slot); layer != nil {
		return layer
	}
	panic(fmt.Sprintf("student: %s's Move changes slot %d first, which is not drawn", p.puzzle.ID, slot))
}
