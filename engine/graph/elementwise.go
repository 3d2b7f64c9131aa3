package graph

import "math"

// Elementwise reports whether each element of the result depends only on the
// same element of the arguments. An argument of size 1 stands for all elements.
func (op Op) Elementwise() bool { return OpAdd <= op && op <= OpLog }

// Apply defines the element-wise operations. Unused arguments are ignored.
func (op Op) Apply(a, b, c float64) float64 {
	switch op {
	case OpAdd:
		return a + b
	case OpSub:
		return a - b
	case OpMul:
		return a * b
	case OpDiv:
		return a / b
	case OpMax:
		return choose(a > b, a, b)
	case OpMin:
		return choose(a < b, a, b)
	case OpSelect:
		return choose(a > 0, b, c)
	case OpSqrt:
		return math.Sqrt(a)
	case OpExp:
		return math.Exp(a)
	case OpLog:
		return math.Log(a)
	default:
		panic("graph: not an element-wise operation")
	}
}

func choose(first bool, a, b float64) float64 {
	if first {
		return a
	}
	return b
}

func elementwise(op Op, args ...*Node) *Node {
	n := &Node{Op: op, Args: args}
	for _, arg := range args {
		n.Size = max(n.Size, arg.Size)
		n.Batched = n.Batched || arg.Batched
	}
	for i, arg := range args {
		require(arg.Size == n.Size || arg.Size == 1, "sizes %d and %d in one element-wise operation", arg.Size, n.Size)
		if n.Batched {
			args[i] = arg.Spread()
		}
	}
	return n
}

// Add returns n + m.
func (n *Node) Add(m *Node) *Node { return elementwise(OpAdd, n, m) }

// Sub returns n − m.
func (n *Node) Sub(m *Node) *Node { return elementwise(OpSub, n, m) }

// Mul returns n × m.
func (n *Node) Mul(m *Node) *Node { return elementwise(OpMul, n, m) }

// Div returns n / m.
func (n *Node) Div(m *Node) *Node { return elementwise(OpDiv, n, m) }

// Max returns the larger of n and m.
func (n *Node) Max(m *Node) *Node { return elementwise(OpMax, n, m) }

// Min returns the smaller of n and m.
func (n *Node) Min(m *Node) *Node { return elementwise(OpMin, n, m) }

// Select returns positive where n > 0, and otherwise elsewhere.
func (n *Node) Select(positive, otherwise *Node) *Node {
	return elementwise(OpSelect, n, positive, otherwise)
}

// Sqrt returns √n.
func (n *Node) Sqrt() *Node { return elementwise(OpSqrt, n) }

// Exp returns eⁿ.
func (n *Node) Exp() *Node { return elementwise(OpExp, n) }

// Log returns the natural logarithm of n.
func (n *Node) Log() *Node { return elementwise(OpLog, n) }

// Scale returns n × k.
func (n *Node) Scale(k float32) *Node { return n.Mul(Const(k)) }

// Shift returns n + k.
func (n *Node) Shift(k float32) *Node { return n.Add(Const(k)) }

// Neg returns −n.
func (n *Node) Neg() *Node { return n.Scale(-1) }

// Square returns n².
func (n *Node) Square() *Node { return n.Mul(n) }

// Less returns 1 where n < m, and 0 elsewhere.
func (n *Node) Less(m *Node) *Node { return m.Sub(n).Select(Const(1), Const(0)) }

// Tanh returns the hyperbolic tangent of n.
func (n *Node) Tanh() *Node {
	// Beyond 10 it is 1 in float32; the cap keeps the exponential's derivatives finite.
	return Const(1).Sub(Const(2).Div(Const(10).Min(n).Scale(2).Exp().Shift(1)))
}

// SinCos returns the sine and cosine of an angle from −π to π, within 1e-6.
func (n *Node) SinCos() (sin, cos *Node) {
	half := n.Scale(0.5)
	square := half.Square()
	sin = square.Polynomial(1, -1./6, 1./120, -1./5040, 1./362880, -1./39916800).Mul(half)
	cos = square.Polynomial(1, -1./2, 1./24, -1./720, 1./40320, -1./3628800)
	return sin.Mul(cos).Scale(2), cos.Square().Sub(sin.Square())
}

// Polynomial takes two or more coefficients, from the constant up.
func (n *Node) Polynomial(coefficients ...float32) *Node {
	sum := Const(coefficients[len(coefficients)-1])
	for i := len(coefficients) - 2; i >= 0; i-- {
		sum = sum.Mul(n).Shift(coefficients[i])
	}
	return sum
}
