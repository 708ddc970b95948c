package brain

import (
	"slices"

	"github.com/throng/throng/ecs"
	"github.com/throng/throng/internal/engine/state"
)

// Offer is the archetypes that offer a behavior, and whose actors alone it binds.
type Offer struct{ By []string }

func (k *Compiler) offerOf(behavior string) *Offer {
	var by []string
	for n := range k.Config.Archetypes {
		if def := &k.Config.Archetypes[n]; slices.Contains(def.Offers, behavior) {
			by = append(by, def.Name)
		}
	}
	if by == nil {
		return nil
	}
	return &Offer{by}
}

// MadeBy reports whether an actor exists and makes the offer.
func (o *Offer) MadeBy(w *state.World, actor ecs.Entity) bool {
	r, exists := w.Find(actor)
	return exists && slices.Contains(o.By, r.Table.Archetype)
}

// takeOffers adds the offered behaviors whose goal type the archetype senses.
func (p *pooler) takeOffers() {
	senses := func(goalType string) bool {
		return slices.ContainsFunc(p.a.Def.GoalGenerators, func(name string) bool {
			t, _ := p.Life(p.generators.def(name).Generator)
			return t.Def.Name == goalType
		})
	}
	for n := range p.Config.Archetypes {
		for _, name := range p.Config.Archetypes[n].Offers {
			if senses(p.behaviors.def(name).RequiredGoal.GoalDef) {
				p.offer([]string{name}, Source{})
			}
		}
	}
}
