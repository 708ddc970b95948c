package resolve

import (
	"cmp"
	"reflect"
	"slices"
	"strconv"

	"github.com/throng/throng/defs"
	"github.com/throng/throng/internal/config/kinds"
)

// structure resolves a record or a node in place. Those that bind names or write variables take care
// of their own fields.
func (r *resolver) structure(v reflect.Value, at *site) {
	switch p := v.Addr().Interface().(type) {
	case *defs.SetVar:
		r.assign("SetVar", &p.VarKey, &p.Value, at)
	case *defs.Binding:
		r.assign("an effect", &p.VarKey, &p.Value, at)
	case *defs.Variable:
		r.variable(p, at)
	case *defs.SendEvent:
		payload := p.Payload
		p.Payload = nil
		r.fields(v, at)
		p.Payload = r.payload(payload, at.field("payload"))
	case *defs.Team:
		stances := p.Stances
		p.Stances = nil
		r.fields(v, at)
		r.finishRecord(p, at)
		p.Stances = r.stances(p.Name, stances, at.field("stances"))
	case *defs.Archetype:
		terrain := p.Terrain
		p.Terrain = nil
		r.fields(v, at)
		p.Terrain = r.passages(terrain, at.field("terrain"))
	case *defs.Actor:
		vars, routes := p.Vars, p.Routes
		p.Vars, p.Routes = nil, nil
		r.fields(v, at)
		r.actor(p, vars, at)
		r.actorFloor(p, at)
		r.fromObjects(p, routes, at)
	default:
		r.prepare(p, at)
		r.checkSpeed(v, at)
		r.fields(v, at)
		fillGait(v)
		fillSalt(v, at)
		r.finishRecord(p, at)
		r.finishNode(p, at)
	}
}

// prepare does what must come before the fields are resolved.
func (r *resolver) prepare(node any, at *site) {
	switch p := node.(type) {
	case *defs.OnEvent:
		at.event = true
	case *defs.SpatialScan:
		at.event = AroundEvent(p.Query)
	case *defs.WithTargets:
		p.Query = aroundTarget(p.Query)
	case *defs.Behavior:
		if p.RequiredGoal != nil {
			openAims(r.goalAims, p.Name, at)
		}
	case *defs.Domain:
		openAims(r.domainAims, p.Name, at)
	case *defs.CastAbility:
		r.prepareCast(p, at)
	case *defs.Scene:
		at.scene = true
	case *defs.Spawn:
		at.unplaced = concrete(p.At) == nil
		atEffectTarget(&p.At)
	case *defs.SetTile:
		atEffectTarget(&p.At)
	case *defs.AddLink:
		atEffectTarget(&p.From)
	case *defs.RemoveLink:
		atEffectTarget(&p.At)
	case *defs.ShutLink:
		atEffectTarget(&p.At)
	case *defs.OpenLink:
		atEffectTarget(&p.At)
	}
}

func (r *resolver) checkSpeed(node reflect.Value, at *site) {
	if gait := gaitIn(node); gait != nil && gait.SpeedStat != "" {
		if speed := concrete(gait.Speed); speed != nil && speed != defs.Const(0) {
			r.fault(at.field("speedStat"), "give speed or speedStat, not both")
		}
	}
}

// AroundEvent reports whether a scan is centred on the source of an event, and so runs only when one arrives.
func AroundEvent(query defs.Query) bool {
	var center defs.Target
	switch q := concrete(query).(type) {
	case defs.SphereScan:
		center = q.Center
	case defs.ConeScan:
		center = q.Origin
	default:
		kinds.Unhandled("resolving", q)
	}
	_, is := concrete(center).(defs.EventSource)
	return is
}

// gaitIn is the gait of a move, or nil.
func gaitIn(node reflect.Value) *defs.Gait {
	if field := gaitField(node); field.IsValid() {
		return field.Addr().Interface().(*defs.Gait)
	}
	return nil
}

func fillGait(node reflect.Value) {
	gait := gaitIn(node)
	if gait == nil {
		return
	}
	if gait.SpeedStat != "" {
		gait.Speed, gait.SpeedStat = defs.StatValue{Target: defs.Self{}, StatTag: gait.SpeedStat}, ""
	}
	gait.StuckAfter = cmp.Or(gait.StuckAfter, new(float32(2)))
}

func saltAt(at *site) uint64 { return max(at.salt, 1) }

func fillSalt(node reflect.Value, at *site) {
	for _, f := range kinds.Of(node.Type()).Fields {
		if f.Salt && f.In(node).IsZero() {
			f.In(node).SetUint(saltAt(at))
		}
	}
}

const minTolerance = 0.01

// finishNode fills the defaults and makes the checks that no rule of a single field can. Most kinds have none.
func (r *resolver) finishNode(node any, at *site) {
	switch p := node.(type) {
	case *defs.MoveTo:
		p.Tolerance = max(p.Tolerance, minTolerance)
	case *defs.Patrol:
		p.Tolerance = max(p.Tolerance, minTolerance)
	case *defs.SphereScan:
		p.Shape.RequireLineOfSight = cmp.Or(p.Shape.RequireLineOfSight, new(false))
	case *defs.ConeScan:
		p.Shape.RequireLineOfSight = cmp.Or(p.Shape.RequireLineOfSight, new(true))
	case *defs.RandomSelector:
		if len(p.Weights) > 0 && len(p.Weights) != len(p.Tasks) {
			r.fault(at.field("weights"), "there are %d weights for %d tasks", len(p.Weights), len(p.Tasks))
		}
	case *defs.Gate:
		p.Open = cmp.Or(p.Open, new(true))
		r.names["gate"].add(p.Name)
		p.Name = cmp.Or(p.Name, "#"+strconv.FormatUint(saltAt(at), 36))
	case *defs.Interrupt:
		p.Result = cmp.Or(p.Result, defs.Failed)
		r.names["interrupt"].add(p.Name)
	case *defs.Spawn:
		r.spawn(p, at)
	case *defs.MoveStraight:
		r.moveStraight(p, at)
	case *defs.Face:
		r.face(p, at)
	case *defs.Velocity, *defs.Intercept:
		r.out.readsVelocity = true
	case *defs.SetTeam:
		r.joined = append(r.joined, p.Team)
	case *defs.Interact:
		p.InteractionID = cmp.Or(p.InteractionID, "0")
	case *defs.Finally:
		p.OnEnd = r.instant(p.OnEnd, "onEnd", at)
	case *defs.StateMachine:
		r.machine(p, at)
	case *defs.Plan:
		r.plan(p, at)
		at.aims.plansWith(p.Domain)
	case *defs.Achieve:
		r.achieve(p, at)
		at.aims.plansWith(p.Domain)
	case *defs.Point:
		r.useFloor(p.Floor, at)
	case *defs.Coordinates:
		r.coordinates(p, at)
	case *defs.BestPlace:
		r.bestPlace(p, at)
	case *defs.WithTargets:
		r.withTargets(p, at)
	case *defs.Log:
		if len(p.Values) > maxLogged {
			r.fault(at.field("values"), "a Log has %d values, more than the limit of %d", len(p.Values), maxLogged)
		}
		if slices.ContainsFunc(p.Values, func(v defs.Value) bool { return reflect.TypeOf(v) == reflect.TypeFor[defs.Route]() }) {
			r.fault(at.field("values"), "a Log takes numbers, actors, places and texts, but no route")
		}
	case *defs.Curve:
		r.curve(p, at.field("points"))
	case *defs.AddVar:
		p.VarKey = r.write(p.VarKey, typed{VarType: defs.NumberVar}, at.field("varKey"))
	case *defs.ClearVar:
		p.VarKey = r.clear(p.VarKey, at.field("varKey"))
	case *defs.SetTile:
		r.setTile(p, at)
	case *defs.StatModifier:
		if p.Op == defs.StatOverride {
			r.fault(at.field("op"), "a StatModifier's op is Add or Mul; only ModifyStat takes Override")
		}
	case *defs.Action:
		r.registered("action", p.Name, at)
	case *defs.HostCondition:
		r.registered("condition", p.Name, at)
	case *defs.HostNumber:
		r.registered("number", p.Name, at)
	}
}

func (r *resolver) curve(c *defs.Curve, at *site) {
	if len(c.Points) == 0 {
		r.fault(at, "a curve needs at least one point")
	}
	if i := slices.IndexFunc(c.Points, func(p defs.Point) bool { return p.Floor != 0 }); i >= 0 {
		r.fault(at.item(i), "a curve's point is two numbers, not %s", Format(c.Points[i]))
	}
	for i := 1; i < len(c.Points); i++ {
		if c.Points[i].X < c.Points[i-1].X {
			r.fault(at.item(i), "a curve's points go in order of x, but %s follows %s", Format(c.Points[i]), Format(c.Points[i-1]))
		}
	}
}
