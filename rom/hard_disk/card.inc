; Calling a card that serves 512-byte blocks (ProDOS 8 Technical Reference Manual, 6.3).
; It returns C set and A = an error, and may clobber any register.

CARD_COMMAND    = $42
CARD_UNIT       = $43           ; slot * 16, and $80 for its second drive
CARD_BUFFER     = $44
CARD_BLOCK      = $46

GET_STATUS      = 0
READ_BLOCK      = 1
WRITE_BLOCK     = 2
CARD_PROTECTED  = $2B

CARD_ENTRY      = $FF           ; the byte of its page that says where in it to call

; The driver (driver.s) has a block's buffer first, and then the entry that the menu calls.
DRIVER_INSTALL  = 512
