package snapshot

import (
	"encoding/binary"
	"slices"

	"github.com/throng/throng/ecs"
	"github.com/throng/throng/internal/engine/program"
	"github.com/throng/throng/internal/engine/sim"
	"github.com/throng/throng/internal/engine/state"
	"github.com/throng/throng/internal/save/wire"
)

// capture makes an image that reads a world's columns in place. It moves no row, so a game may save
// while it walks its actors.
func capture(s *sim.Sim, p *prints) *image {
	im := &image{rate: s.Program.Rate, seed: s.World.Seed, now: s.World.Now, dropped: s.World.Dropped, cursor: s.World.ECS.Cursor(),
		deaths: s.World.DiedThisTick || s.World.ShotEndedThisTick, census: s.Program.Census,
		config: p.whole, graphs: p.graphs, tags: s.Program.Tags.List, vars: s.Program.Config.Vars,
		ground: ground{debt: s.Move.Queue.Debt, edits: s.Move.Edits.All(), lastEdit: s.Move.LastEdit, frame: s.Move.Frame, laid: s.Move.LaidTiles(),
			links: s.Move.SavedLinks(), linkOpened: s.Move.LinkOpened},
		detail: s.Detail, loads: s.World.Loads, names: s.Names.All(),
		transit: captureTransit(s), covered: s.Move.CoveredTiles(), stances: captureStances(&s.World.Stances)}
	im.trees = treesOf(s.Brains, &s.Program.Columns, p)
	for _, t := range s.World.Teams {
		im.teams = append(im.teams, captureTeam(s, t))
	}
	for n, t := range s.World.Tables {
		rows := livingRows(t)
		saved := table{kind: t.Kind, archetype: t.Archetype, pool: poolOf(s.Brains[n], p), unsorted: s.Unsorted[n], rows: rows.count,
			actors: plainColumn(words, "", t.Entities(), rows), columns: captureColumns(s, t, rows)}
		for m, modifier := range s.Program.Modifiers.All {
			if slices.Contains(t.Modifiers, modifier) {
				saved.modifiers = append(saved.modifiers, s.Program.Modifiers.List[m])
			}
		}
		im.tables = append(im.tables, saved)
	}
	return im
}

// living is the runs of rows between the holes that destroyed actors have left.
type living struct {
	runs  []struct{ from, to int }
	count int
}

func livingRows(t *state.Table) (l living) {
	actors := t.Entities()
	for from := 0; from < len(actors); {
		n := slices.Index(actors[from:], 0)
		if n < 0 {
			n = len(actors) - from
		}
		if n > 0 {
			l.runs, l.count = append(l.runs, struct{ from, to int }{from, from + n}), l.count+n
		}
		from += n + 1
	}
	return l
}

func captureColumns(s *sim.Sim, t *state.Table, rows living) (columns []column) {
	w := t.W
	for _, word := range w.Program.TagWords {
		var own []uint32
		if t.HasWords(word.Own) {
			own = t.AddWords(word.Own).Rows()
		}
		columns = append(columns, plainColumn(ownTags, "", own, rows))
	}
	for id, c := range t.FloatColumns {
		if c != nil {
			columns = append(columns, plainColumn(floats, w.Program.Columns.Floats.All[id].Name, c.Rows(), rows))
		}
	}
	for id, c := range t.WordColumns {
		switch def := w.Program.Columns.Words.All[id]; {
		case c == nil || def.Role == program.Layout || slices.ContainsFunc(w.Program.TagWords, func(word program.TagWord) bool { return int(word.Own) == id }):
		case def.List:
			columns = append(columns, listColumn(def.Name, t, program.WordID(id), rows))
		default:
			columns = append(columns, plainColumn(words, def.Name, c.Rows(), rows))
		}
	}
	for id, c := range t.FlagColumns {
		if c != nil && w.Program.Columns.Flags.All[id].Role != program.Layout {
			columns = append(columns, flagColumn(w.Program.Columns.Flags.All[id].Name, c, rows))
		}
	}
	for id, c := range t.GoalColumns {
		if c != nil {
			columns = append(columns, plainColumn(goals, w.Program.Columns.Goals.All[id].Name, c.Rows(), rows))
		}
	}
	for _, goalType := range t.GoalTypes {
		columns = appendGoalColumns(columns, s, t, goalType, rows)
	}
	return columns
}

func nonZero[T uint32 | uint64](v T) bool { return v != 0 }

func plainColumn[T any](kind storage, name string, values []T, rows living) column {
	col := column{storage: kind, name: name}
	if !slices.ContainsFunc(wire.Words(values), nonZero) {
		rows.runs, values = nil, nil
	}
	col.room, col.emit = 4*len(wire.Words(values)), func(dst []byte) []byte {
		for _, run := range rows.runs {
			dst = wire.AppendWords(dst, wire.Words(values[run.from:run.to]))
		}
		return dst
	}
	return col
}

func listColumn(name string, t *state.Table, id program.WordID, rows living) column {
	return column{storage: lists, name: name, room: 8 * rows.count, emit: func(dst []byte) []byte {
		start := len(dst)
		for _, run := range rows.runs {
			for n := run.from; n < run.to; n++ {
				list := state.Row{Table: t, Index: n}.List(id)
				dst = wire.AppendWords(binary.AppendUvarint(dst, uint64(len(list))), list)
			}
		}
		if len(dst)-start == rows.count {
			return dst[:start]
		}
		return dst
	}}
}

// flagColumn packs the rows into 64-bit words.
func flagColumn(name string, c *ecs.Flags, rows living) column {
	bits := c.Words()
	if !slices.ContainsFunc(bits, nonZero) {
		rows.runs = nil
	}
	return column{storage: flags, name: name, room: 8 * len(bits), emit: func(dst []byte) []byte {
		word, filled := uint64(0), 0
		for _, run := range rows.runs {
			for from := run.from; from < run.to; {
				n := min(run.to-from, 64-from%64, 64-filled)
				word |= bits[from/64] >> (from % 64) & (^uint64(0) >> (64 - n)) << filled
				from, filled = from+n, filled+n
				if filled == 64 {
					dst, word, filled = binary.LittleEndian.AppendUint64(dst, word), 0, 0
				}
			}
		}
		if filled > 0 {
			dst = binary.LittleEndian.AppendUint64(dst, word)
		}
		return dst
	}}
}
