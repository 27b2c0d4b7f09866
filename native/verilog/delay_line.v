// Carries a control signal to the pipeline stage that needs it: `out` is `in` of CYCLES cycles before.
module delay_line #(
    parameter WIDTH  = 1,
    parameter CYCLES = 1
) (
    input  wire             clock,
    input  wire [WIDTH-1:0] in,
    output wire [WIDTH-1:0] out
);
  reg  [    CYCLES*WIDTH-1:0] held;
  wire [(CYCLES+1)*WIDTH-1:0] shifted = {held, in};

  always @(posedge clock) held <= shifted[CYCLES*WIDTH-1:0];
  assign out = shifted[CYCLES*WIDTH+:WIDTH];
endmodule
