; Cactus: the failure `inconsistent` on one path. This has no model.
(set-logic QF_UFLIA)
; the path
(declare-fun forall.0 () Bool)
(assert forall.0)
(declare-fun compress0.1 () Int)
(declare-fun positive.2 (Int) Bool)
(declare-fun forall.3 () Bool)
(assert (and (or (not (<= 0 compress0.1)) (positive.2 compress0.1)) (or (<= 0 compress0.1) forall.3)))
; the range of a term
(declare-fun order.4 () Int)
(assert (and (<= (- 1) compress0.1) (not (<= order.4 compress0.1))))
; the path
(assert (<= 0 compress0.1))
; the failure
(declare-fun forall.5 () Bool)
(declare-fun forall.6 () Bool)
(assert (or (not forall.5) (not forall.6)))
(declare-fun witness1.7 () Int)
(declare-fun negative.8 (Int) Bool)
(declare-fun distance.9 (Int Int) Int)
(assert (or forall.5 (and (negative.8 witness1.7) (<= (distance.9 compress0.1 witness1.7) 0))))
(declare-fun witness2.10 () Int)
(assert (or forall.6 (and (positive.2 witness2.10) (not (<= (distance.9 compress0.1 witness2.10) 0)))))
; the sample is realizable
(declare-fun target1.11 () Int)
(declare-fun largest_radius.12 () Int)
(declare-fun forall.13 () Bool)
(declare-fun forall.14 () Bool)
(assert (and (<= target1.11 largest_radius.12) forall.13 forall.14))
; the assumption Distance
(declare-fun forall.15 () Bool)
(declare-fun forall.16 () Bool)
(declare-fun forall.17 () Bool)
(declare-fun forall.18 () Bool)
(assert (and forall.15 forall.16 forall.17 forall.18))
; the assumption Triangle
(declare-fun forall.19 () Bool)
(assert forall.19)
; the sample is realizable
(declare-fun target0.20 () Int)
(define-fun term.21 () Bool (or (not forall.14) (not (<= 0 compress0.1)) (<= order.4 compress0.1) (not (positive.2 compress0.1)) (<= (distance.9 target0.20 compress0.1) target1.11)))
(assert term.21)
(assert (or (not forall.13) (not (negative.8 witness1.7)) (not (<= (distance.9 target0.20 witness1.7) target1.11))))
; the assumption Triangle
(define-fun term.22 () Bool (or (not forall.19) (not (<= 0 compress0.1)) (<= order.4 compress0.1) (<= (distance.9 target0.20 witness1.7) (+ (distance.9 target0.20 compress0.1) (distance.9 compress0.1 witness1.7)))))
(assert term.22)
; the path
(define-fun term.23 () Bool (or (not forall.0) (not (<= 0 compress0.1)) (<= order.4 compress0.1) (not (positive.2 witness2.10)) (not (positive.2 compress0.1)) (<= compress0.1 witness2.10)))
(assert term.23)
(define-fun term.24 () Bool (or (not forall.0) (not (<= 0 compress0.1)) (<= order.4 compress0.1) (not (positive.2 compress0.1)) (not (positive.2 witness2.10)) (<= witness2.10 compress0.1)))
(assert term.24)
; the assumption Distance
(assert (or (not forall.18) (<= (distance.9 witness2.10 witness2.10) 0 (distance.9 witness2.10 witness2.10))))
(check-sat)
