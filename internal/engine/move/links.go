package move

import (
	"math"
	"slices"

	"github.com/throng/throng/components"
	"github.com/throng/throng/defs"
	"github.com/throng/throng/grid"
	"github.com/throng/throng/internal/base/fmath"
	"github.com/throng/throng/internal/engine/program"
	"github.com/throng/throng/internal/engine/state"
	"github.com/throng/throng/internal/space/nav"
	"github.com/throng/throng/internal/space/tiles"
)

// linkKinds is the config's kinds of link, in its order.
type linkKinds struct {
	forPaths []nav.LinkKind
	// open has a bit for each that needs no tags, and guarded lists the others.
	open    uint64
	guarded []guardedKind
}

type guardedKind struct {
	bit  uint64
	tags program.TagQuery
}

func newLinkKinds(p *program.Program) (kinds linkKinds) {
	for n, def := range p.Config.Links {
		kind := nav.LinkKind{Name: def.Name, Cost: -1, Seconds: def.Duration, OneWay: def.OneWay}
		if def.Cost != nil {
			kind.Cost = *def.Cost
		}
		kinds.forPaths = append(kinds.forPaths, kind)
		if q := def.RequiredTags; len(q.RequireAll)+len(q.RequireAny)+len(q.Exclude) == 0 {
			kinds.open |= 1 << n
		} else {
			kinds.guarded = append(kinds.guarded, guardedKind{1 << n, p.TagQuery(q)})
		}
	}
	return kinds
}

// PassOf is what links are to an actor that walks at a speed. Speeds within a few percent of each other are one, so
// that such walkers share their searches.
func (w *World) PassOf(r state.Row, speed float32) nav.Pass {
	const dropped = 1<<19 - 1
	if w.kinds.forPaths == nil || needsNoLinks(r.Table) {
		return nav.Pass{}
	}
	pass := nav.Pass{Kinds: w.kinds.open, Speed: math.Float32frombits((math.Float32bits(fmath.Clamp(speed, 0, 1e6)) + dropped/2) &^ dropped)}
	for n := range w.kinds.guarded {
		if kind := &w.kinds.guarded[n]; r.Matches(&kind.tags) {
			pass.Kinds |= kind.bit
		}
	}
	return pass
}

// defOf is that of a link which somebody may use.
func (w *World) defOf(link *nav.Link) *defs.Link { return &w.state.Program.Config.Links[link.Kind()] }

// LinkOp is what a LinkEdit does. Recordings store these numbers: only add to the end.
type LinkOp uint8

// The ops.
const (
	AddLink LinkOp = iota
	RemoveLink
	ShutLink
	OpenLink
)

// LinkEdit is a change to the links, by the game or by an effect. All but AddLink are about those that join the tiles of
// From and To, and are of the Kind unless that is "".
type LinkEdit struct {
	Op       LinkOp
	Kind     string
	From, To grid.Point
	// AnyTo means every link that has an end at From.
	AnyTo bool
}

// EditLinks ignores an edit that has an end off the map, and adds no link that has an end in a wall or both on one tile.
func (w *World) EditLinks(e LinkEdit) {
	links := &w.Ground.Links
	if e.Op == AddLink {
		if w.CanLink(e.From) && w.CanLink(e.To) && tiles.TileOf(e.From) != tiles.TileOf(e.To) && links.Add(e.Kind, e.From, e.To, false) {
			w.LinkOpened = w.state.Now + 1
		}
		return
	}
	var room [8]*nav.Link
	for _, link := range w.AppendLinks(room[:0], e) {
		switch {
		case e.Op == RemoveLink:
			links.Remove(link)
			w.LastEdit = w.state.Now + 1
		case link.Shut != (e.Op == ShutLink):
			if links.SetShut(link, e.Op == ShutLink); e.Op == OpenLink {
				w.LinkOpened = w.state.Now + 1
			} else {
				w.LastEdit = w.state.Now + 1
			}
		}
	}
}

// CanLink reports whether a link may end at a place: that is open ground, or would be but for a building.
func (w *World) CanLink(at grid.Point) bool {
	if w.state.OnMap(at) != at {
		return false
	}
	return w.state.Grid.Free(at) || w.covers[keyOf(int(at.X), int(at.Y))].ground != grid.Wall
}

// AppendLinks appends the links that an edit is about.
func (w *World) AppendLinks(dst []*nav.Link, e LinkEdit) []*nav.Link {
	links := &w.Ground.Links
	if w.state.OnMap(e.From) != e.From || !e.AnyTo && w.state.OnMap(e.To) != e.To {
		return dst
	}
	found := slices.DeleteFunc(links.AppendAt(dst[len(dst):], e.From), func(link *nav.Link) bool {
		return e.Kind != "" && link.Name != e.Kind || !e.AnyTo && !links.Joins(link, e.From, e.To)
	})
	return append(dst, found...)
}

// SavedLinks lists the links in the order of their ids.
func (w *World) SavedLinks() []nav.Link {
	saved := make([]nav.Link, len(w.Ground.Links.All()))
	for n, link := range w.Ground.Links.All() {
		saved[n] = *link
	}
	return saved
}

// RestoreLinks gives the ground this world's kinds of link, and the links of a saved world. Every world needs one call.
func (w *World) RestoreLinks(saved []nav.Link) { w.Ground.Links.Reset(w.kinds.forPaths, saved) }

func (w *World) digestLinks(d *state.Digest) {
	for _, link := range w.Ground.Links.All() {
		h := state.FoldPoints(fmath.Fold(fmath.HashString(link.Name), uint64(link.ID)), link.Ends[:]...)
		if link.Shut {
			h = fmath.Mix(h)
		}
		*d += state.Digest(h)
	}
	d.Add(fmath.HashString("link opened"), 0, uint64(w.LinkOpened))
}

// Command is the edit as an effect issues it, with the label of its kind.
func (e LinkEdit) Command(kind int32) state.Command {
	cmd := state.Command{Op: state.AddLink + state.Op(e.Op), Index: kind, Value: components.PlaceValue(e.From), Word: math.Float32bits(e.To.X), Amount: e.To.Y}
	if e.AnyTo {
		cmd.Word = anyTo
	}
	return cmd
}

// anyTo is the bits of no number.
const anyTo = math.MaxUint32

// LinkEditOf undoes Command.
func (w *World) LinkEditOf(cmd *state.Command) LinkEdit {
	from, _ := cmd.Value.Place()
	e := LinkEdit{LinkOp(cmd.Op - state.AddLink), w.state.Program.Labels.List[cmd.Index], from, grid.Point{X: math.Float32frombits(cmd.Word), Y: cmd.Amount}, cmd.Word == anyTo}
	if e.AnyTo {
		e.To = grid.Point{}
	}
	return e
}

// MapDigest is a hash of the tiles and the links.
func (w *World) MapDigest() uint64 {
	d := state.Digest(w.state.Grid.Digest())
	w.digestLinks(&d)
	return uint64(d)
}
