package gpu

import (
	"context"
	"fmt"

	"trompe/engine/graph"
)

// Compile writes and compiles the graph's shaders.
func (d *Device) Compile(outputs ...*graph.Node) (graph.Program, error) {
	p, err := newProgram(d, outputs)
	if err != nil {
		return nil, err
	}
	if err := d.do(p.load); err != nil {
		p.Close()
		return nil, err
	}
	return p, nil
}

type program struct {
	device               *Device
	plan                 *graph.Plan
	fusion               fusion
	memory               *memory
	kernels              []*kernel
	before, items, after steps
}

// steps is compiled code.
type steps []func(*run)

func (s steps) run(r *run) {
	for _, step := range s {
		step(r)
	}
}

func newProgram(d *Device, outputs []*graph.Node) (*program, error) {
	plan, err := graph.NewPlan(outputs)
	if err != nil {
		return nil, err
	}
	for _, n := range graph.Flatten(plan.Items) {
		if terms := n.Filter.Side * n.Filter.Side * n.Filter.In; n.Op == graph.OpConv && terms > maxIterations {
			return nil, fmt.Errorf("a filter sums %d terms, and the OpenGL back end allows %d", terms, maxIterations)
		}
	}
	p := &program{device: d, plan: plan, fusion: fuse(plan)}
	p.memory = newMemory(plan, p.fusion)
	p.before, p.items, p.after = p.compile(plan.Before), p.compile(plan.Items), p.compile(plan.After)
	return p, nil
}

func (p *program) add(k *kernel) *kernel {
	p.kernels = append(p.kernels, k)
	return k
}

func (p *program) compile(nodes []*graph.Node) (code steps) {
	for _, n := range nodes {
		switch {
		case p.fusion.inline[n], n.Op == graph.OpConst, n.Op == graph.OpSpread:
		case n.Op == graph.OpInput:
			code = append(code, func(r *run) { r.upload(n) })
		case n.Op == graph.OpLoop:
			code = append(code, p.loop(n))
		default:
			k := p.add(p.fusion.kernelOf(n))
			code = append(code, func(r *run) { r.compute(n, k, r.terms(n)) })
		}
	}
	return code
}

func (p *program) loop(n *graph.Node) func(*run) {
	carry := func(from []*graph.Node) (code steps) {
		for i, part := range n.Loop.Carry {
			k := p.add(p.fusion.copyKernel(part, from[i]))
			code = append(code, func(r *run) { r.compute(part, k, 1) })
		}
		return code
	}
	start := carry(n.Loop.Start)
	if _, fits := registers(n); fits {
		k := p.add(p.fusion.loopKernel(n))
		return append(start, func(r *run) { r.compute(n, k, r.feed.Iterations(n.Loop)) }).run
	}
	body := append(p.compile(n.Loop.Body), carry(n.Loop.Next)...)
	return func(r *run) {
		start.run(r)
		for i := r.feed.Iterations(n.Loop); i > 0 && r.err == nil; i-- {
			body.run(r)
		}
	}
}

func (p *program) load() (err error) {
	if err := p.memory.check(p.device.gl); err != nil {
		return err
	}
	for _, k := range p.kernels {
		if k.shader, err = p.device.acquire(k.source); err != nil {
			return err
		}
	}
	return nil
}

func (p *program) Run(ctx context.Context, feed graph.Feed, results ...[]float32) error {
	if err := p.plan.Check(feed, results); err != nil {
		return err
	}
	return p.device.do(func() error {
		r := &run{program: p, gl: p.device.gl, ctx: ctx, feed: feed, err: ctx.Err()}
		return r.all(results)
	})
}

func (p *program) Close() {
	// A closed device has freed everything already.
	_ = p.device.do(func() error {
		for _, k := range p.kernels {
			if k.shader != 0 {
				p.device.release(k.source)
				k.shader = 0
			}
		}
		p.memory.free(p.device.gl)
		return nil
	})
}
