/* What boot.S loads: the program, and in the last 128 KiB the cases. Memory above them starts as zeros. */
SECTIONS {
    . = 0x100000;
    .text : { *(.start) *(.text*) }
    .data : { *(.rodata*) *(.data*) *(.got*) }
    . = 0x1e0000;
    cases = .;
    . = 0x200000;
    .bss : { *(.bss*) }
    tables_fit = ASSERT(. <= 0xf00000, "the tables reach the stack, at the top of the 16 MiB that boot.S maps");
    /DISCARD/ : { *(.eh_frame) *(.note*) }
}
