{{template "header.glsl" .}}
// One element of one item: a fused tree of arithmetic and gathers.
void main() {
	if (thread() >= THREADS) return;
	int item = thread() / {{.Size}}, i = thread() % {{.Size}};
	{{.Body}}
	AT({{.Dst}}, i) = {{.Result}};
}
