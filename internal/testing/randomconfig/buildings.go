package randomconfig

import (
	"strconv"

	"github.com/throng/throng/defs"
)

// tower is the archetype of buildings. It cannot share the others' behaviors, since those may walk, so it
// has records of its own, which Mutate leaves alone.
const tower = "Tower"

// buildings makes a named actor a tower, so that variables and the script are about one, and adds a few more.
func (g *generator) buildings(cfg *defs.Config) {
	const goal, sense, ability, behavior = "Intruder", "Lookout", "Shoot", "Watch"
	filter := defs.Filter{RequireLineOfSight: maybe(g, 2, new(g.one(2))), MaxResults: g.IntN(3)}
	query := pick[defs.Query](g,
		defs.SphereScan{Shape: defs.SphereQuery{Radius: defs.Const(g.reach()), Filter: filter}},
		defs.ConeScan{Shape: defs.ConeQuery{Range: defs.Const(g.reach()), Angle: float32(10 + g.IntN(100)), Filter: filter}})
	cfg.Goals = append(cfg.Goals, defs.GoalDefinition{Name: goal, ValidConditions: []defs.Validator{
		pick[defs.Validator](g, defs.DistanceLessThan{MaxDistance: 1 + g.reach()}, defs.GoalInSight{})}})
	cfg.Generators = append(cfg.Generators, defs.GoalGenerator{Name: sense, Generator: defs.SpatialScan{Query: query, GeneratedGoal: goal}})
	cfg.Abilities = append(cfg.Abilities, defs.Ability{Name: ability, Range: g.reach(), RequireLineOfSight: new(g.one(2))})
	cfg.Behaviors = append(cfg.Behaviors, defs.Behavior{Name: behavior, Cooldown: 0.3, RequiredGoal: &defs.Require{GoalDef: goal},
		Task: defs.CastAbility{AbilityID: ability, Target: pick[defs.Target](g, defs.BoundGoalActor{}, defs.BoundGoalLocation{})}})
	cfg.Archetypes = append(cfg.Archetypes, defs.Archetype{Name: tower, Footprint: &[2]int{1 + g.IntN(3), 1 + g.IntN(3)},
		GoalGenerators: []string{sense}, Behaviors: []string{behavior}})

	actors := cfg.Scene.Actors
	actors[0].Archetype = tower
	// Solid bodies that only stand and shoot, so that there are radii of several sizes to measure by.
	for n := range g.IntN(4) {
		name := "Statue" + strconv.Itoa(n)
		cfg.Archetypes = append(cfg.Archetypes, defs.Archetype{Name: name, Radius: pick[float32](g, 0.3, 0.5, 1.25), Solid: true,
			GoalGenerators: []string{sense}, Behaviors: []string{behavior}})
		actors = append(actors, defs.Actor{Archetype: name, Count: 1 + g.IntN(6), Team: pick(g, "red", "blue"), Facing: float32(45 * g.IntN(8)), Tags: g.subset(0, 2, tags[:6])})
	}
	more := defs.Actor{Archetype: tower, Count: 1 + g.IntN(2), Team: pick(g, "red", "blue"), Facing: float32(45 * g.IntN(8)), Tags: g.subset(0, 2, tags[:6])}
	cfg.Scene.Actors = append([]defs.Actor{more}, actors...)
}
