package main

func Example() {
	main()
	// Output:
	// in step before the late input: false
	// in step after the rollback: true
}
