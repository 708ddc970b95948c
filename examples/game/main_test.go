package main

func Example() {
	main()
	// Output:
	// goblin: Help!
	// knight fells goblin
	// orc: Help!
	// knight fells orc
	// left standing: [knight]
}
