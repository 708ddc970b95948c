package sim

// Handle holds an engine's running world. An Engine embeds one under an unexported name, so that
// packages debug and zone, which need more than it exports, can reach the world and a game cannot.
type Handle struct{ world *Sim }

// HandleTo makes a handle to a world.
func HandleTo(s *Sim) Handle { return Handle{s} }

func (h *Handle) running() *Sim { return h.world }

// Owner is whatever embeds a Handle.
type Owner interface{ running() *Sim }

// Of is the running world of an engine.
func Of(engine Owner) *Sim { return engine.running() }
