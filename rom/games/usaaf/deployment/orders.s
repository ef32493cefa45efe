; The Luftwaffe's deployment orders, with every check (manual 8.5 to 8.8).
; Each keeps X and returns C clear, or C set and AY = the reason for refusing.

.include "game.inc"
.include "deployment.inc"

RELOCATION_DAMAGE = 90          ; manual 8.7

.segment "DEPLOY_ZP": zeropage

losing_city:    .res    1       ; the four parts of an order for MoveFlak: from,
gaining_city:   .res    1       ; to,
heavy_to_move:  .res    1       ; heavy batteries
light_to_move:  .res    1       ; and light ones
subject:        .res    1       ; the X of the order in hand
new_site:       .res    1       ; where an airfield is going

.segment "DEPLOY"

; Give one gruppe a tactic (manual 8.5).
; In:       X = gruppe, A = tactic
; Out:      C clear; or it refuses
; Clobbers: A, Y
.proc SetGruppeTactic
        jsr     CheckGruppe
        bcs     done
        ldy     unit_type,x
        jsr     CheckTactic
        bcs     done
        sta     gruppe_tactic-FIRST_GRUPPE,x
done:   rts
.endproc

; Give a tactic to every gruppe of a type, and to those that get it later (manual 8.5, R58).
; In:       X = type, A = tactic
; Out:      C clear; or it refuses
; Clobbers: A, Y
.proc SetDefaultTactic
        cpx     #FIRST_LUFTWAFFE_TYPE
        bcc     foreign
        cpx     #FIRST_USAAF_TYPE
        bcs     foreign
        stx     subject
        ldy     subject
        jsr     CheckTactic
        bcs     done
        sta     default_tactic,x

        ldy     #GRUPPE_COUNT - 1
gruppe: txa
        cmp     unit_type+FIRST_GRUPPE,y
        bne     :+
        lda     default_tactic,x
        sta     gruppe_tactic,y
:       dey
        bpl     gruppe
        clc
done:   rts

foreign:
        refuse  "THE LUFTWAFFE'S TYPES ARE 1 TO 13"
.endproc

; In:       A = tactic, Y = type
; Out:      A kept, unless refused
.proc CheckTactic
        cmp     #BOMBERS_ROCKET
        bcc     done
        bne     unknown
        lda     type_load,y
        beq     unarmed         ; R57
        lda     #BOMBERS_ROCKET
        clc
done:   rts

unknown:
        refuse  "THE TACTICS ARE 1 TO 5"
unarmed:
        refuse  "THAT TYPE CARRIES NO ROCKETS"
.endproc

; In:       X = unit
; Out:      A kept, unless refused
.proc CheckGruppe
        cpx     #FIRST_GRUPPE
        bcc     absent
        cpx     #UNIT_COUNT
        bcs     absent
        ldy     unit_base,x
        bmi     absent
        rts

absent: refuse  "THERE IS NO SUCH GRUPPE IN PLAY"
.endproc

; In:       A = airfield
; Out:      A kept, unless refused
; Clobbers: Y
.proc CheckAirfield
        cmp     #AIRFIELD_COUNT
        bcs     inactive
        tay
        lda     airfield_site,y
        bmi     inactive
        tya
        rts

inactive:
        refuse  "THAT IS NOT AN ACTIVE AIRFIELD"
.endproc
        .assert SITE_COUNT <= $80, error, "a site is told from NONE by its sign"

; Move a gruppe, for 5% of its morale (manual 8.6).
; In:       X = gruppe, A = airfield
; Out:      C clear; or it refuses
; Clobbers: A, Y
.proc MoveGruppe
        jsr     CheckGruppe
        bcs     done
        jsr     CheckAirfield
        bcs     done
        cmp     unit_base,x
        beq     there
        sta     unit_base,x
        jsr     LoseMorale
        clc
done:   rts

there:  refuse  "IT IS AT THAT AIRFIELD ALREADY"
.endproc

; Move an airfield to a vacant site, with its fuel and gruppen (manual 8.7, R64).
; In:       X = airfield, A = site
; Out:      C clear; or it refuses
; Clobbers: A, Y
.proc MoveAirfield
        sta     new_site
        stx     subject
        txa
        jsr     CheckAirfield
        bcs     done
        jsr     CheckSite
        bcs     done

        lda     new_site
        sta     airfield_site,x
        lda     #RELOCATION_DAMAGE
        cmp     airfield_damage,x
        bcc     :+              ; moving repairs nothing (R100)
        sta     airfield_damage,x

:       ldx     #FIRST_GRUPPE
gruppe: lda     unit_base,x
        cmp     subject
        bne     :+
        jsr     LoseMorale
:       inx
        cpx     #UNIT_COUNT
        bcc     gruppe
        ldx     subject
        clc
done:   rts
.endproc

; In:       new_site; X = subject
.proc CheckSite
        lda     new_site
        cmp     #SITE_COUNT
        bcs     no_site
        jsr     AirfieldOnSite
        bcs     occupied
        ldx     new_site
        ldy     site_y,x
        lda     site_x,x
        tax
        jsr     IsCaptured
        ldx     subject
        bcs     captured
        rts

no_site:
        refuse  "THAT IS NOT AN AIRFIELD SITE"
occupied:
        refuse  "THAT SITE HAS AN ACTIVE AIRFIELD"
captured:
        refuse  "THE ALLIES HOLD THAT SITE"
.endproc

; In:       A = airfield
; Out:      A = the gruppen there, Z set if none
; Clobbers: Y, scratch
.proc CountGruppen
        ldy     #0
        sty     scratch
        ldy     #GRUPPE_COUNT - 1
gruppe: cmp     unit_base+FIRST_GRUPPE,y
        bne     :+
        inc     scratch
:       dey
        bpl     gruppe
        lda     scratch
        rts
.endproc

; Move flak from one city to another (manual 8.8, R65).
; In:       losing_city, gaining_city, heavy_to_move, light_to_move
; Out:      C clear; or it refuses
; Clobbers: A, Y
.proc MoveFlak
        jsr     CheckFlakMove
        bcs     done
        ldy     losing_city
        sec
        lda     heavy_flak,y
        sbc     heavy_to_move
        sta     heavy_flak,y
        lda     light_flak,y
        sbc     light_to_move
        sta     light_flak,y

        ldy     gaining_city    ; the checks leave no room for a carry
        clc
        lda     heavy_flak,y
        adc     heavy_to_move
        sta     heavy_flak,y
        lda     light_flak,y
        adc     light_to_move
        sta     light_flak,y
        lda     flak_moved_today
        adc     heavy_to_move
        adc     light_to_move
        sta     flak_moved_today
done:   rts
.endproc

; In:       as MoveFlak
; Out:      C clear; or it refuses
; Clobbers: A, Y
.proc CheckFlakMove
        jsr     CheckFlakCities
        bcs     done
        ldy     losing_city
        lda     heavy_flak,y
        cmp     heavy_to_move
        bcc     too_few
        lda     light_flak,y
        cmp     light_to_move
        bcc     too_few

        jsr     FlakLeftToMove
        sec
        sbc     heavy_to_move
        bcc     over_the_day
        cmp     light_to_move
        bcc     over_the_day

        ldy     gaining_city
        lda     #MAX_FLAK
        sbc     heavy_to_move   ; C is still set
        cmp     heavy_flak,y
        bcc     too_many
        lda     #MAX_FLAK
        sbc     light_to_move
        cmp     light_flak,y
        bcc     too_many
        clc
done:   rts

too_few:
        refuse  "THE LOSING CITY HAS NOT SO MANY"
over_the_day:
        refuse  "ONLY 100 BATTERIES MAY MOVE IN A DAY"
too_many:
        refuse  "A CITY HOLDS AT MOST 200 OF EACH KIND"
.endproc

; In:       losing_city, gaining_city
.proc CheckFlakCities
        lda     losing_city
        cmp     #CITY_COUNT
        bcs     no_city
        lda     gaining_city
        cmp     #CITY_COUNT
        bcs     no_city
        cmp     losing_city
        beq     same
        stx     subject
        jsr     CitySquare
        jsr     IsCaptured
        ldx     subject
        bcs     captured
        rts

no_city:
        refuse  "THAT IS NOT A CITY"
same:   refuse  "THE FLAK IS IN THAT CITY ALREADY"
captured:
        refuse  "THE ALLIES HOLD THAT CITY"
.endproc

; Out:      A = the batteries that may still move today
; Clobbers: nothing else
.proc FlakLeftToMove
        lda     #FLAK_A_DAY
        sec
        sbc     flak_moved_today
        rts
.endproc
