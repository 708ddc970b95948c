package sim

// Of is the running world of a *throng.Engine, for the packages above the root that need more than it
// exports. The root package, which this one cannot import, sets it.
var Of func(engine any) *Sim
