package resolve

import "github.com/throng/throng/internal/config/source"

// places is where the records of a resolved config were written.
type places struct {
	origin  *source.Origin
	records map[recordKey]*source.Place
}

type recordKey struct{ table, name string }

func (p *places) note(table, name string, at *source.Place) {
	if at == nil {
		return
	}
	if p.records == nil {
		p.records = map[recordKey]*source.Place{}
	}
	p.records[recordKey{table, name}] = at
}

// PlaceOf is where a record was written, or nil for one built in code.
func (p *places) PlaceOf(table, name string) *source.Place { return p.records[recordKey{table, name}] }

// Origin is where the config came from, or nil for one built in code.
func (p *places) Origin() *source.Origin { return p.origin }
