package defs

// Scene sets up a world, so that a config runs with no Go code.
type Scene struct {
	// TickRate is in ticks per second. Default 30.
	TickRate float32
	// Seed decides every random number.
	Seed   uint64
	Map    Map
	Actors []Actor
	Links  []SceneLink
	Script []ScriptStep
}

// Map is a scene's tiles: rows of text, a file, a size, or a list of floors. Default 64 x 64, open.
type Map struct {
	// Rows draws the map: # is a wall, a digit is a cost, and the symbol of a terrain is that terrain.
	Rows []string `cfg:"lines"`
	// File is relative to the config file that names it.
	File string `cfg:"short"`
	// Layer names the layers of a level file that hold its walls: one or a list, each a name, a pattern, a class, an LDtk
	// value such as Collisions.stone, or (marks) for the marks of collision.
	Layer string `cfg:"joined"`
	// Property, CostLayer and CostProperty say where else a level file keeps its walls and costs.
	Property, CostLayer, CostProperty string
	// World names one of the worlds of an LDtk project that has several.
	World string
	// Level names the levels of an LDtk project to read: one or a list, each a name or a pattern. Default: all.
	Level         string `cfg:"joined"`
	Width, Height int    `cfg:"min=0"`
	// Walls is the share of tiles that are walls, at random.
	Walls float32 `cfg:"min=0,max=1"`
	// Floors has a map for each floor, from floor 0 on.
	Floors []Map
}

// Actor places one actor, or many.
type Actor struct {
	Name string
	// Archetype is the brain. Without one the actor has none.
	Archetype string `cfg:"ref=archetype"`
	// At is where the actor stands. Without it, actors are scattered.
	At *Point
	// Object places one actor at each object of a Tiled map, or entity of an LDtk project, that has this name or class. The object's
	// properties give it stats, tags and variables.
	Object string
	// Count actors are scattered over the free tiles of Area. Default 1.
	Count int `cfg:"min=0"`
	// Area is x0, y0, x1, y1, and a fifth number in a file is its Floor. Default: the whole floor.
	Area *[4]float32
	// Floor is that of Area, 0 by default. With Object, it leaves out the objects of other floors.
	Floor *int `cfg:"min=0,max=255"`
	// Facing is 0 along +x, and 90 along +y.
	Facing   float32
	Team     string
	Tags     []string           `cfg:"ref=tag"`
	Stats    map[string]float32 `cfg:"ref=stat"`
	Statuses []string           `cfg:"ref=status"`
	// Vars are each a Const, a Point, a Route or an ActorName.
	Vars map[string]Value
	// Routes fills route variables from a Tiled map: each takes the nearest polyline or polygon of a name or class.
	Routes map[string]string
	// ClaimSlots is how many agents can claim the actor at once. Default: its archetype's, or 1.
	ClaimSlots int `cfg:"min=0,max=65535"`
}

// ActorName is an actor of the scene.
type ActorName string

// ScriptStep applies an effect at the start of a tick, to an actor or to each member of a group.
type ScriptStep struct {
	Tick  int    `cfg:"min=0"`
	Actor string `cfg:"need,ref=actor"`
	// Source defaults to the actor itself. Of a group, each member issues the effect.
	Source string `cfg:"ref=actor"`
	Effect Effect
}

func (ActorName) value()  {}
func (ActorName) target() {}
