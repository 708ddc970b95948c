package source

// The stated limits of a config. docs/reference/limits.md lists them.
// MaxMarks, MaxValues and MaxNodes keep a refusal within 256 MB, which BenchmarkRefusal in package defs measures.
const (
	// MaxFileBytes bounds one file.
	MaxFileBytes = 8 << 20
	// MaxConfigBytes bounds all the files of a folder together.
	MaxConfigBytes = 32 << 20
	// MaxFiles bounds the files and folders in a config's folder.
	MaxFiles = 100_000
	// MaxNesting bounds the depth of lists and mappings in a file, with aliases expanded.
	MaxNesting = 200
	// MaxKeys bounds the keys of one mapping.
	MaxKeys = 1000
	// MaxPathBytes bounds the YAML keys that lead to one value, together.
	MaxPathBytes = 2048
	// MaxMarks bounds the brackets, commas, colons and other punctuation of one file.
	MaxMarks = 150_000
	// MaxValues bounds the values in all files, with aliases expanded. Long text counts by its length.
	MaxValues = 200_000
	// MaxNodes bounds the nodes of a config, with shared tasks and plans expanded.
	MaxNodes = 500_000
	// MaxDepth bounds the depth of nodes, with shared tasks and plans expanded.
	MaxDepth = 256
	// MaxExpressionBytes bounds one expression.
	MaxExpressionBytes = 4096
	// MaxFaults bounds the faults that one error lists.
	MaxFaults = 1000
)
