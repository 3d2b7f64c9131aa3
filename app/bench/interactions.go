package bench

var interactions []Benchmark
