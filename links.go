package throng

import (
	"fmt"
	"iter"
	"slices"

	"github.com/throng/throng/components"
	"github.com/throng/throng/defs"
	"github.com/throng/throng/internal/engine/move"
	"github.com/throng/throng/internal/save/journal"
	"github.com/throng/throng/internal/space/nav"
	"github.com/throng/throng/internal/space/tiles"
)

// Link joins two places, as stairs, a ladder or a portal do. Its kind and the tiles of its ends tell it from all others.
type Link struct {
	// Kind is a record of the config's link table.
	Kind     string
	From, To Place
}

// AddLink makes a link, unless the world has it already. Walkers review their paths against it.
func (e *Engine) AddLink(l Link) error {
	edit, err := e.linkEdit(move.AddLink, l)
	switch moves := e.sim.Move; {
	case err != nil:
		return err
	case !slices.ContainsFunc(e.sim.Program.Config.Links, func(kind defs.Link) bool { return kind.Name == l.Kind }):
		return fmt.Errorf("throng: the config has no link %q", l.Kind)
	case !moves.CanLink(edit.From):
		return fmt.Errorf("throng: a link cannot start at %s, which is in a wall", e.describePlace(l.From))
	case !moves.CanLink(edit.To):
		return fmt.Errorf("throng: a link cannot end at %s, which is in a wall", e.describePlace(l.To))
	case tiles.TileOf(edit.From) == tiles.TileOf(edit.To):
		return fmt.Errorf("throng: both ends of the link are on the tile of %v", l.From)
	case len(moves.Ground.Links.All()) == nav.MaxLinks:
		return fmt.Errorf("throng: the world has the limit of %d links already", nav.MaxLinks)
	}
	e.submitLinkEdit(edit)
	return nil
}

// RemoveLink takes a link away, and reports whether the world has it. Whoever is on it stays at the end that he went on at.
func (e *Engine) RemoveLink(l Link) bool { return e.editLink(move.RemoveLink, l) }

// ShutLink keeps everybody off a link, or lets them on again, and reports whether the world has it. Those who are on it finish.
func (e *Engine) ShutLink(l Link, shut bool) bool {
	if shut {
		return e.editLink(move.ShutLink, l)
	}
	return e.editLink(move.OpenLink, l)
}

// Links yields each link, and whether it is shut, in an order that depends only on the links. The game must not
// change them meanwhile.
func (e *Engine) Links() iter.Seq2[Link, bool] {
	return func(yield func(Link, bool) bool) {
		for _, link := range e.sim.Move.Ground.Links.All() {
			if !yield(e.linkOut(link, 0), link.Shut) {
				return
			}
		}
	}
}

// Crossing is the link that an agent is on, with From the end that it went on at, and the share of the link's duration
// that has passed. The agent's position stays at that end until it has crossed, so a game draws it by these.
func (e *Engine) Crossing(a Actor) (l Link, share float32, ok bool) {
	if r, found := e.sim.World.Find(a); found {
		if link, from, share := e.sim.Move.CrossingOf(r); link != nil {
			return e.linkOut(link, from), share, true
		}
	}
	return Link{}, 0, false
}

func (e *Engine) linkOut(link *nav.Link, from nav.End) Link {
	return Link{link.Name, e.placeOut(link.At(from)), e.placeOut(link.At(from.Other()))}
}

func (e *Engine) linkEdit(op move.LinkOp, l Link) (move.LinkEdit, error) {
	var ends [2]Point
	for n, place := range [...]Place{l.From, l.To} {
		at, ok := e.placeIn(place)
		if !ok || notFinite(at) || e.sim.World.OnMap(at) != at {
			return move.LinkEdit{}, fmt.Errorf("throng: a link cannot have an end at %s, which is off the map", e.describePlace(place))
		}
		ends[n] = at
	}
	return move.LinkEdit{Op: op, Kind: l.Kind, From: ends[0], To: ends[1]}, nil
}

func (e *Engine) editLink(op move.LinkOp, l Link) bool {
	edit, err := e.linkEdit(op, l)
	// During a tick, the link may be among the writes that wait for its end.
	if err != nil || e.progress == between && len(e.sim.Move.AppendLinks(nil, edit)) == 0 {
		return false
	}
	return e.submitLinkEdit(edit)
}

func (e *Engine) submitLinkEdit(edit move.LinkEdit) bool {
	return e.submit(journal.Input{Op: journal.OpLink, Word: uint32(edit.Op), Label: e.labels.Add(edit.Kind), At: edit.From, Value: components.PlaceValue(edit.To)})
}

func (e *Engine) applyLinkEdit(in *journal.Input) {
	to, _ := in.Value.Place()
	e.sim.EditLinks(move.LinkEdit{Op: move.LinkOp(in.Word), Kind: e.labels.List[in.Label], From: in.At, To: to})
}
