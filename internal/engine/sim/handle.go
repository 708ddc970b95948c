package sim

// Handle holds an engine's running world. An Engine embeds one under an unexported name, so that
// packages debug and zone, which need more than it exports, can reach the world and a game cannot.
type Handle struct {
	world *Sim
	write func(change func())
}

// HandleTo makes a handle to a world. write is the engine's part of Write.
func HandleTo(s *Sim, write func(change func())) Handle { return Handle{s, write} }

func (h *Handle) handled() *Handle { return h }

// Owner is whatever embeds a Handle.
type Owner interface{ handled() *Handle }

// Of is the running world of an engine.
func Of(engine Owner) *Sim { return engine.handled().world }

// Write makes a change between ticks that may call the game's Go nodes. What those write is applied after it.
func Write(engine Owner, change func()) { engine.handled().write(change) }
