package main

func Example() {
	main()
	// Output: after a second the guard is at {4.0 1.0}
}
