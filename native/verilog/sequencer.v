// Plays the program once after `start`, an instruction in each cycle. It has no branch, so every run takes CYCLES.
// While it is idle, and after the program's last entry, the instruction is 0, which does nothing.
module sequencer #(
    parameter                     WIDTH   = 1,
    parameter                     ENTRIES = 1,
    parameter                     CYCLES  = 6,
    parameter [ENTRIES*WIDTH-1:0] PROGRAM = 0
) (
    input  wire             clock,
    input  wire             reset,
    input  wire             start,
    output reg              busy,
    output reg  [WIDTH-1:0] instruction
);
  localparam COUNT_BITS = $clog2(CYCLES + 1);

  // The cycle whose instruction is being fetched: one ahead of the Rowers.
  reg  [COUNT_BITS-1:0] next;
  wire [     WIDTH-1:0] fetched;
  wire                  runs = !reset && (busy ? next != CYCLES[COUNT_BITS-1:0] : start);

  constant_table #(.WIDTH(WIDTH), .ENTRIES(ENTRIES), .INDEX_BITS(COUNT_BITS), .CONTENTS(PROGRAM))
      instructions (.index(next), .entry(fetched));

  always @(posedge clock) begin
    busy        <= runs;
    next        <= runs ? next + 1'b1 : 0;
    instruction <= runs ? fetched : 0;
  end
endmodule
