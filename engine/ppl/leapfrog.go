package ppl

import "trompe/engine/graph"

// The integrator works on the position z and on step, the distance that it moves
// in one leap: ε times the velocity. kick is ε² times the inverse mass matrix.
//
//	z += step/2;  leaps × { step −= kick·∇U(z);  z += step };  z −= step/2

// A field returns the potential U at z, its gradient and the quantities.
type field func(z *graph.Node) (potential, slope, quantities *graph.Node)

// kicked returns kick·v.
func (o *Observer) kicked(v *graph.Node) *graph.Node {
	return o.kick.Mul(v.Stretch(o.Latents)).Fold(o.Latents)
}

// leapfrog returns z and step after the leaps, and the field there.
func (o *Observer) leapfrog(at field) []*graph.Node {
	end := graph.Repeat(o.leaps, []*graph.Node{o.z.Add(o.step.Scale(0.5)), o.step}, func(state []*graph.Node) []*graph.Node {
		_, slope, _ := at(state[0])
		step := state[1].Sub(o.kicked(slope))
		return []*graph.Node{state[0].Add(step), step}
	})
	z := end[0].Sub(end[1].Scale(0.5))
	potential, slope, quantities := at(z)
	return []*graph.Node{potential, slope, quantities, z, end[1]}
}

// adjoint is section 2.4: it retraces a trajectory from its end, so that it needs
// no record of the leaps. Given derivatives by the last position (toward) and by
// its quantities (wanted), it returns those by the first position and by what was
// seen, and the first position itself.
func (o *Observer) adjoint(at field) []*graph.Node {
	_, _, quantities := at(o.z)
	direct := graph.Grad(quantities.Mul(o.wanted), o.z, o.seen)
	byZ := direct[0].Add(o.toward)
	last := []*graph.Node{o.z.Add(o.step.Scale(0.5)), o.step, byZ, byZ.Scale(-0.5), direct[1]}
	first := graph.Repeat(o.leaps, last, func(state []*graph.Node) []*graph.Node {
		z, step, byZ, bySeen := state[0].Sub(state[1]), state[1], state[2], state[4]
		byStep := state[3].Add(byZ)
		_, slope, _ := at(z)
		curved := graph.Grad(slope.Mul(o.kicked(byStep)), z, o.seen) // Hessian-vector products
		return []*graph.Node{z, step.Add(o.kicked(slope)), byZ.Sub(curved[0]), byStep, bySeen.Sub(curved[1])}
	})
	return []*graph.Node{first[2], first[4], first[0].Sub(first[1].Scale(0.5))}
}
