; OuterplanarOneRadius: the failure `stuck` on one path. This has no model.
(set-logic QF_UFLIA)
; the path
(declare-fun forall.0 () Bool)
(declare-fun forall.1 () Bool)
(assert (and forall.0 forall.1))
; the range of a term
(declare-fun radius.2 () Int)
(assert (<= 0 radius.2))
; the path
(declare-fun compress1.3 () Int)
(declare-fun positive.4 (Int) Bool)
(declare-fun negative.5 (Int) Bool)
(declare-fun compress2.6 () Int)
(declare-fun distance.7 (Int Int) Int)
(define-fun term.8 () Bool (<= (distance.7 compress1.3 compress2.6) (ite (positive.4 compress1.3) radius.2 (+ radius.2 1)) (distance.7 compress1.3 compress2.6)))
(declare-fun forall.9 () Bool)
(assert (and (or (positive.4 compress1.3) (negative.5 compress1.3)) term.8 forall.9))
; the failure
(declare-fun forall.10 () Bool)
(declare-fun forall.11 () Bool)
(assert (or (not forall.10) (not forall.11)))
(declare-fun witness2.12 () Int)
(assert (or forall.10 (and (positive.4 witness2.12) (not (<= (distance.7 compress2.6 witness2.12) radius.2)))))
(declare-fun witness3.13 () Int)
(assert (or forall.11 (and (negative.5 witness3.13) (<= (distance.7 compress2.6 witness3.13) radius.2))))
; the range of a term
(declare-fun order.14 () Int)
(define-fun term.15 () Bool (or (and (not (positive.4 witness3.13)) (not (negative.5 witness3.13))) (and (<= 0 witness3.13) (not (<= order.14 witness3.13)))))
(assert (and (or (not (positive.4 witness3.13)) (not (negative.5 witness3.13))) term.15))
; the assumption Distance
(declare-fun forall.16 () Bool)
(declare-fun forall.17 () Bool)
(declare-fun forall.18 () Bool)
(declare-fun forall.19 () Bool)
(assert (and forall.16 forall.17 forall.18 forall.19))
; the assumption LargestRadius
(declare-fun forall.20 () Bool)
(assert forall.20)
; the assumption LeavingABall
(declare-fun forall.21 () Bool)
(assert forall.21)
; the path
(declare-fun compress0.22 () Int)
(assert (or (not forall.0) (not (positive.4 witness2.12)) (<= (distance.7 compress0.22 witness2.12) radius.2)))
; the assumption Distance
(define-fun term.23 () Bool (or (not forall.16) (<= (distance.7 compress0.22 witness2.12) (distance.7 witness2.12 compress0.22) (distance.7 compress0.22 witness2.12))))
(assert term.23)
; the assumption LeavingABall
(declare-fun largest_radius.24 () Int)
(declare-fun forall.25 () Bool)
(assert (or (not forall.21) (not (<= 0 radius.2)) (not (<= radius.2 largest_radius.24)) forall.25))
; the assumption LargestRadius
(define-fun term.26 () Bool (or (not forall.20) (<= (ite (>= 1 (distance.7 compress1.3 compress2.6)) 1 (distance.7 compress1.3 compress2.6)) largest_radius.24)))
(assert term.26)
; the assumption Distance
(define-fun term.27 () Bool (or (not forall.16) (<= (distance.7 compress0.22 compress2.6) (distance.7 compress2.6 compress0.22) (distance.7 compress0.22 compress2.6))))
(assert term.27)
(define-fun term.28 () Bool (or (not forall.16) (<= (distance.7 compress2.6 witness2.12) (distance.7 witness2.12 compress2.6) (distance.7 compress2.6 witness2.12))))
(assert term.28)
; the assumption LeavingABall
(declare-fun forall.29 () Bool)
(define-fun term.30 () Bool (or (not forall.25) (not (<= (distance.7 witness2.12 compress0.22) radius.2)) (<= (distance.7 witness2.12 compress2.6) radius.2) (not forall.29)))
(assert term.30)
(declare-fun witness4.31 () Int)
(declare-fun forall.32 () Bool)
(define-fun term.33 () Bool (or forall.29 (and (<= (distance.7 witness2.12 witness4.31) radius.2 (distance.7 witness2.12 witness4.31)) (not forall.32))))
(assert term.33)
(declare-fun witness5.34 () Int)
(define-fun term.35 () Bool (<= (+ (+ (distance.7 compress0.22 witness4.31) 1) (distance.7 witness5.34 compress2.6)) (distance.7 compress0.22 compress2.6) (+ (+ (distance.7 compress0.22 witness4.31) 1) (distance.7 witness5.34 compress2.6))))
(define-fun term.36 () Bool (and (<= (distance.7 witness2.12 witness5.34) (+ radius.2 1) (distance.7 witness2.12 witness5.34)) (<= (distance.7 witness4.31 witness5.34) 1 (distance.7 witness4.31 witness5.34)) term.35))
(assert (or forall.32 term.36))
; the path
(define-fun term.37 () Bool (<= (distance.7 witness2.12 witness4.31) (ite (positive.4 witness2.12) radius.2 (+ radius.2 1)) (distance.7 witness2.12 witness4.31)))
(define-fun term.38 () Bool (or (not forall.9) (not (or (positive.4 witness2.12) (negative.5 witness2.12))) (not term.37) (<= (distance.7 compress0.22 compress2.6) (distance.7 compress0.22 witness4.31))))
(assert term.38)
; the assumption Distance
(assert (or (not forall.17) (<= 0 (distance.7 witness5.34 compress2.6))))
; the path
(assert (or (not forall.1) (not (negative.5 witness3.13)) (not (<= (distance.7 compress0.22 witness3.13) radius.2))))
; the assumption Distance
(define-fun term.39 () Bool (or (not forall.16) (<= (distance.7 compress2.6 witness3.13) (distance.7 witness3.13 compress2.6) (distance.7 compress2.6 witness3.13))))
(assert term.39)
(define-fun term.40 () Bool (or (not forall.16) (<= (distance.7 compress0.22 witness3.13) (distance.7 witness3.13 compress0.22) (distance.7 compress0.22 witness3.13))))
(assert term.40)
; the assumption LeavingABall
(declare-fun forall.41 () Bool)
(define-fun term.42 () Bool (or (not forall.25) (not (<= (distance.7 witness3.13 compress2.6) radius.2)) (<= (distance.7 witness3.13 compress0.22) radius.2) (not forall.41)))
(assert term.42)
(declare-fun witness12.43 () Int)
(declare-fun forall.44 () Bool)
(define-fun term.45 () Bool (or forall.41 (and (<= (distance.7 witness3.13 witness12.43) radius.2 (distance.7 witness3.13 witness12.43)) (not forall.44))))
(assert term.45)
(declare-fun witness13.46 () Int)
(define-fun term.47 () Bool (<= (+ (+ (distance.7 compress2.6 witness12.43) 1) (distance.7 witness13.46 compress0.22)) (distance.7 compress2.6 compress0.22) (+ (+ (distance.7 compress2.6 witness12.43) 1) (distance.7 witness13.46 compress0.22))))
(define-fun term.48 () Bool (and (<= (distance.7 witness3.13 witness13.46) (+ radius.2 1) (distance.7 witness3.13 witness13.46)) (<= (distance.7 witness12.43 witness13.46) 1 (distance.7 witness12.43 witness13.46)) term.47))
(assert (or forall.44 term.48))
; the path
(define-fun term.49 () Bool (<= (distance.7 witness3.13 witness13.46) (ite (positive.4 witness3.13) radius.2 (+ radius.2 1)) (distance.7 witness3.13 witness13.46)))
(define-fun term.50 () Bool (or (not forall.9) (not (or (positive.4 witness3.13) (negative.5 witness3.13))) (not term.49) (<= (distance.7 compress0.22 compress2.6) (distance.7 compress0.22 witness13.46))))
(assert term.50)
; the assumption Distance
(define-fun term.51 () Bool (<= (distance.7 compress0.22 witness13.46) (distance.7 witness13.46 compress0.22) (distance.7 compress0.22 witness13.46)))
(assert (or (not forall.16) term.51))
(assert (or (not forall.17) (<= 0 (distance.7 compress2.6 witness12.43))))
(check-sat)
