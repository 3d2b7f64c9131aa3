{{template "header.glsl" .}}
// One element of a scatter or of a sum over items. Each thread adds its own
// terms in order, so the result needs no atomics and never varies.
void main() {
	if (thread() >= THREADS) return;
	int item = thread() / {{.Size}}, i = thread() % {{.Size}};
	{{.Setup}}
	int end = min({{.Terms}}, END);
	float sum = RESUME ? AT({{.Dst}}, i) : 0.0;
	for (int j = BEGIN; j < end; j++) {
		{{.Body}}
		sum += {{.Result}};
	}
	AT({{.Dst}}, i) = sum;
}
