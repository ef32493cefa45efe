; The computer Luftwaffe's deployment, and its choice of tactics.

.include "game.inc"
.include "morning.inc"

NIMBLE          = 44            ; the least maneuverability that takes on escorts
SKILLED         = 60            ; and the least experience

.segment "DEPLOY"

; A bounce kills more bombers for fewer fighters, but comes off less often (manual 10.6).
bomber_tactic:  BY_MOOD BOMBERS_DIRECT, BOMBERS_BOUNCE, BOMBERS_BOUNCE, BOMBERS_BOUNCE
destroyer_tactic: BY_MOOD BOMBERS_ROCKET, BOMBERS_BOUNCE, BOMBERS_BOUNCE, BOMBERS_BOUNCE
; The chance in 256 that a nimble gruppe at the front is set to strip the escorts.
stripper_share: BY_MOOD 96, 32, 0, 0

; Give all of the morning's orders but those for equipment.
; In:       what StudyYesterday leaves
; Out:      gruppen, airfields, flak and tactics
; Clobbers: A, X, Y
.proc PlanDeployment
        jsr     SurveyAirfields
        jsr     PostGruppen
        jsr     ResiteAirfields
        jsr     ShiftFlak

        ldx     #FIRST_GRUPPE
each:   lda     unit_base,x
        bmi     :+
        jsr     ChooseTactic
        jsr     SetGruppeTactic
:       inx
        cpx     #UNIT_COUNT
        bcc     each
        rts
.endproc

; In:       X = a gruppe in play
; Out:      A = its tactic for today
.proc ChooseTactic
        ldy     unit_type,x
        lda     type_is_jet,y
        bmi     jet
        lda     type_class,y
        cmp     #DESTROYER_CLASS
        beq     destroyer

        lda     type_maneuver,y
        cmp     #NIMBLE
        bcc     plain
        lda     unit_experience,x
        cmp     #SKILLED
        bcc     plain
        ldy     unit_base,x
        lda     field_is_exposed,y
        bpl     plain
        ldy     mood
        jsr     Whim
        cmp     stripper_share,y
        bcs     plain
        lda     #FIGHTERS_BOUNCE        ; which still attacks bombers that are alone
        rts

plain:  ldy     mood
        lda     bomber_tactic,y
        rts

jet:    lda     #BOMBERS_DIRECT         ; it has no fuel to wait and little to fear
        rts

destroyer:
        ldy     mood
        lda     destroyer_tactic,y
        rts
.endproc
