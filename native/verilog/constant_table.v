// A read-only table. CONTENTS lists the entries from the left, entry 0 first. An index past the last one gives 0.
module constant_table #(
    parameter                     WIDTH      = 1,
    parameter                     ENTRIES    = 1,
    parameter                     INDEX_BITS = 1,
    parameter [ENTRIES*WIDTH-1:0] CONTENTS   = 0
) (
    input  wire [INDEX_BITS-1:0] index,
    output wire [     WIDTH-1:0] entry
);
  reg [WIDTH-1:0] entries[0:2**INDEX_BITS-1];

  integer i;
  initial begin
    for (i = 0; i < ENTRIES; i = i + 1) entries[i] = CONTENTS[(ENTRIES-1-i)*WIDTH+:WIDTH];
    for (i = ENTRIES; i < 2 ** INDEX_BITS; i = i + 1) entries[i] = 0;
  end

  assign entry = entries[index];
endmodule
