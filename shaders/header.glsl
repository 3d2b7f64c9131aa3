#version 430 core
layout(local_size_x = {{.GroupSize}}) in;

// Every value of a program lies in one buffer, and every index in another.
layout(std430, binding = 0) buffer Memory { float memory[]; };
layout(std430, binding = 1) readonly buffer Tables { int tables[]; };

// Places are uniforms, so that nodes of one shape share one compiled shader.
layout(location = 0) uniform int args[{{.Args}}];
#define THREADS args[0]
#define BEGIN args[1] // the part of a long sum or loop that this dispatch does
#define END args[2]
#define RESUME (args[3] != 0) // whether an earlier dispatch left a partial sum
#define ITEMS args[4]

// Element i of the current item, in the value whose start and stride are at args[a].
#define AT(a, i) memory[args[a] + item * args[a + 1] + (i)]
#define TABLE(a, i) tables[args[a] + (i)]

int thread() {
	return int((gl_WorkGroupID.y * gl_NumWorkGroups.x + gl_WorkGroupID.x) * gl_WorkGroupSize.x + gl_LocalInvocationID.x);
}
