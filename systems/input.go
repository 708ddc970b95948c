package systems

func (t *Tick) applyPeriodicEffects() {
	t.pulses.fire(t.s)
	t.s.Apply()
}

// clearAway frees what the last tick and the game's writes have left behind. Rows move here, and nowhere else.
func (t *Tick) clearAway() {
	s := t.s
	s.SettleBids()
	s.World.Flush()
	s.OrderArrivals()
	s.Goals.Tidy()
	s.World.TidyUnreached()
	t.order.tidy(s)
	s.Move.StartTick()
}

// updateTeams frees the teams that are gone, and counts each other's members and fills its roles.
func (t *Tick) updateTeams() {
	t.s.World.FreeTeams()
	t.census.take(t.s)
	t.dealer.dealRoles(t.s)
}

// noteDeaths has this tick's brains look for the dead and the destroyed, if there are new ones.
func (t *Tick) noteDeaths() {
	w := t.s.World
	w.DiedLastTick, w.DiedThisTick = w.DiedThisTick, false
	w.ShotEndedLastTick, w.ShotEndedThisTick = w.ShotEndedThisTick, false
}
