package defs

// GoalSum adds a number up over the goals of a type for which Where holds.
type GoalSum struct {
	GoalDef string    `cfg:"need,ref=goal,also=goal"`
	Value   Number    `cfg:"need,it"`
	Where   Condition `cfg:"it"`
}

// GoalMean is the mean of a number over the goals of a type for which Where holds, or 0 if there are none.
type GoalMean struct {
	GoalDef string    `cfg:"need,ref=goal,also=goal"`
	Value   Number    `cfg:"need,it"`
	Where   Condition `cfg:"it"`
}

// GoalPlaceSum adds a place up, as a vector, over the goals of a type for which Where holds.
type GoalPlaceSum struct {
	GoalDef string    `cfg:"need,ref=goal,also=goal"`
	Value   Target    `cfg:"need,it"`
	Where   Condition `cfg:"it"`
}

// GoalPlaceMean is the mean of a place over the goals of a type for which Where holds. It is missing if there are none.
type GoalPlaceMean struct {
	GoalDef string    `cfg:"need,ref=goal,also=goal"`
	Value   Target    `cfg:"need,it"`
	Where   Condition `cfg:"it"`
}

func (GoalSum) number()       {}
func (GoalSum) value()        {}
func (GoalMean) number()      {}
func (GoalMean) value()       {}
func (GoalPlaceSum) target()  {}
func (GoalPlaceSum) value()   {}
func (GoalPlaceMean) target() {}
func (GoalPlaceMean) value()  {}
