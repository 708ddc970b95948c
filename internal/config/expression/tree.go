package expression

// node is a piece of an expression as it was written.
type node interface{ node() }

type (
	// numeral is a number. whole is its digits if it is an integer, and so may be an id.
	numeral struct {
		value float64
		whole string
	}
	boolean bool
	quoted  string
	word    string
	// access is owner.key or owner[key].
	access struct{ owner, key node }
	prefix struct {
		operator string
		operand  node
	}
	infix struct {
		operator    string
		left, right node
	}
	ternary    struct{ condition, then, otherwise node }
	invocation struct {
		callee    node
		arguments []node
	}
	array []node
)

func (numeral) node()    {}
func (boolean) node()    {}
func (quoted) node()     {}
func (word) node()       {}
func (access) node()     {}
func (prefix) node()     {}
func (infix) node()      {}
func (ternary) node()    {}
func (invocation) node() {}
func (array) node()      {}
