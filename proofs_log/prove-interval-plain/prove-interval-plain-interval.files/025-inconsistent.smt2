; IntervalPlain: the failure `inconsistent` on one path. This has no model.
(set-logic QF_UFLIA)
; the path
(declare-fun compress0.0 () Int)
(declare-fun positive.1 (Int) Bool)
(declare-fun forall.2 () Bool)
(assert (and (positive.1 compress0.0) forall.2))
; the range of a term
(declare-fun negative.3 (Int) Bool)
(declare-fun order.4 () Int)
(define-fun term.5 () Bool (or (and (not (positive.1 compress0.0)) (not (negative.3 compress0.0))) (and (<= 0 compress0.0) (not (<= order.4 compress0.0)))))
(assert (and (or (not (positive.1 compress0.0)) (not (negative.3 compress0.0))) term.5))
; the path
(declare-fun compress1.6 () Int)
(declare-fun forall.7 () Bool)
(assert (and (positive.1 compress1.6) forall.7))
; the range of a term
(define-fun term.8 () Bool (or (and (not (positive.1 compress1.6)) (not (negative.3 compress1.6))) (and (<= 0 compress1.6) (not (<= order.4 compress1.6)))))
(assert (and (or (not (positive.1 compress1.6)) (not (negative.3 compress1.6))) term.8))
; the path
(declare-fun compress3.9 () Int)
(declare-fun largest_radius.10 () Int)
(declare-fun forall.11 () Bool)
(declare-fun forall.12 () Bool)
(assert (and (<= compress3.9 largest_radius.10) (<= 1 compress3.9) forall.11 forall.12))
(declare-fun compress4.13 () Int)
(declare-fun compress2.14 () Int)
(declare-fun start.15 (Int) Int)
(declare-fun end.16 (Int) Int)
(declare-fun forall.17 () Bool)
(declare-fun forall.18 () Bool)
(define-fun term.19 () Bool (and (or (not (<= 0 compress4.13)) (negative.3 compress4.13)) (or (not (<= 0 compress4.13)) (not (<= (start.15 compress2.14) (end.16 compress4.13)))) (or (not (<= 0 compress4.13)) forall.17) (or (<= 0 compress4.13) forall.18)))
(assert term.19)
; the range of a term
(assert (and (<= (- 1) compress4.13) (not (<= order.4 compress4.13))))
(define-fun term.20 () Bool (or (and (not (positive.1 compress4.13)) (not (negative.3 compress4.13))) (and (<= 0 compress4.13) (not (<= order.4 compress4.13)))))
(assert (and (or (not (positive.1 compress4.13)) (not (negative.3 compress4.13))) term.20))
; the path
(declare-fun compress5.21 () Int)
(declare-fun forall.22 () Bool)
(declare-fun forall.23 () Bool)
(define-fun term.24 () Bool (and (or (not (<= 0 compress5.21)) (negative.3 compress5.21)) (or (not (<= 0 compress5.21)) (not (<= (start.15 compress5.21) (end.16 compress2.14)))) (or (not (<= 0 compress5.21)) forall.22) (or (<= 0 compress5.21) forall.23)))
(assert term.24)
; the range of a term
(assert (and (<= (- 1) compress5.21) (not (<= order.4 compress5.21))))
(define-fun term.25 () Bool (or (and (not (positive.1 compress5.21)) (not (negative.3 compress5.21))) (and (<= 0 compress5.21) (not (<= order.4 compress5.21)))))
(assert (and (or (not (positive.1 compress5.21)) (not (negative.3 compress5.21))) term.25))
; the path
(declare-fun reconstruct0.26 () Int)
(define-fun term.27 () Bool (or (not (<= 0 reconstruct0.26)) (and (= reconstruct0.26 compress0.0) (negative.3 compress0.0)) (and (= reconstruct0.26 compress1.6) (negative.3 compress1.6)) (and (= reconstruct0.26 compress4.13) (negative.3 compress4.13)) (and (= reconstruct0.26 compress5.21) (negative.3 compress5.21))))
(define-fun term.28 () Bool (or (not (<= 0 reconstruct0.26)) (not (negative.3 compress4.13)) (not (<= 0 compress4.13)) (<= (start.15 reconstruct0.26) (start.15 compress4.13))))
(define-fun term.29 () Bool (or (not (<= 0 reconstruct0.26)) (not (negative.3 compress5.21)) (not (<= 0 compress5.21)) (<= (start.15 reconstruct0.26) (start.15 compress5.21))))
(define-fun term.30 () Bool (and (not (negative.3 compress0.0)) (not (negative.3 compress1.6)) (or (not (negative.3 compress4.13)) (not (<= 0 compress4.13))) (or (not (negative.3 compress5.21)) (not (<= 0 compress5.21)))))
(define-fun term.31 () Bool (and term.27 (or (not (<= 0 reconstruct0.26)) (not (negative.3 compress0.0)) (<= (start.15 reconstruct0.26) (start.15 compress0.0))) (or (not (<= 0 reconstruct0.26)) (not (negative.3 compress1.6)) (<= (start.15 reconstruct0.26) (start.15 compress1.6))) term.28 term.29 (or (<= 0 reconstruct0.26) term.30)))
(assert term.31)
(declare-fun reconstruct1.32 () Int)
(define-fun term.33 () Bool (or (not (<= 0 reconstruct1.32)) (and (= reconstruct1.32 compress0.0) (negative.3 compress0.0)) (and (= reconstruct1.32 compress1.6) (negative.3 compress1.6)) (and (= reconstruct1.32 compress4.13) (negative.3 compress4.13)) (and (= reconstruct1.32 compress5.21) (negative.3 compress5.21))))
(define-fun term.34 () Bool (or (not (<= 0 reconstruct1.32)) (not (negative.3 compress4.13)) (not (<= 0 compress4.13)) (<= (start.15 compress4.13) (start.15 reconstruct1.32))))
(define-fun term.35 () Bool (or (not (<= 0 reconstruct1.32)) (not (negative.3 compress5.21)) (not (<= 0 compress5.21)) (<= (start.15 compress5.21) (start.15 reconstruct1.32))))
(define-fun term.36 () Bool (and term.33 (or (not (<= 0 reconstruct1.32)) (not (negative.3 compress0.0)) (<= (start.15 compress0.0) (start.15 reconstruct1.32))) (or (not (<= 0 reconstruct1.32)) (not (negative.3 compress1.6)) (<= (start.15 compress1.6) (start.15 reconstruct1.32))) term.34 term.35 (or (<= 0 reconstruct1.32) term.30)))
(assert term.36)
(assert (or (not (<= 0 reconstruct0.26)) (not (= reconstruct0.26 reconstruct1.32))))
(declare-fun reconstruct3.37 () Int)
(declare-fun reconstruct2.38 () Int)
(declare-fun distance.39 (Int Int) Int)
(define-fun term.40 () Bool (or (not (positive.1 compress4.13)) (not (<= 0 compress4.13)) (<= (distance.39 reconstruct2.38 compress4.13) reconstruct3.37)))
(define-fun term.41 () Bool (or (not (positive.1 compress5.21)) (not (<= 0 compress5.21)) (<= (distance.39 reconstruct2.38 compress5.21) reconstruct3.37)))
(define-fun term.42 () Bool (and (<= reconstruct3.37 largest_radius.10) (<= 1 reconstruct3.37) (or (not (positive.1 compress0.0)) (<= (distance.39 reconstruct2.38 compress0.0) reconstruct3.37)) (or (not (positive.1 compress1.6)) (<= (distance.39 reconstruct2.38 compress1.6) reconstruct3.37)) term.40 term.41 (or (not (<= 0 reconstruct0.26)) (not (<= (distance.39 reconstruct2.38 reconstruct0.26) reconstruct3.37))) (or (not (<= 0 reconstruct1.32)) (not (<= (distance.39 reconstruct2.38 reconstruct1.32) reconstruct3.37))) (or (not (<= 0 reconstruct0.26)) (not (<= (start.15 reconstruct2.38) (end.16 reconstruct0.26)))) (or (not (<= 0 reconstruct1.32)) (not (<= (start.15 reconstruct1.32) (end.16 reconstruct2.38))))))
(assert term.42)
; the failure
(declare-fun forall.43 () Bool)
(declare-fun forall.44 () Bool)
(assert (or (not forall.43) (not forall.44)))
(declare-fun witness3.45 () Int)
(assert (or forall.43 (and (negative.3 witness3.45) (<= (distance.39 reconstruct2.38 witness3.45) reconstruct3.37))))
(declare-fun witness4.46 () Int)
(assert (or forall.44 (and (positive.1 witness4.46) (not (<= (distance.39 reconstruct2.38 witness4.46) reconstruct3.37)))))
; the assumption Segments
(declare-fun forall.47 () Bool)
(declare-fun forall.48 () Bool)
(assert (and forall.47 forall.48))
; the assumption Adjacency
(declare-fun forall.49 () Bool)
(declare-fun forall.50 () Bool)
(assert (and forall.49 forall.50))
; the assumption Leftwards
(declare-fun forall.51 () Bool)
(assert forall.51)
; the assumption Rightwards
(declare-fun forall.52 () Bool)
(assert forall.52)
; the assumption Segments
(assert (or (not forall.47) (not (<= (end.16 compress2.14) (start.15 compress2.14)))))
(assert (or (not forall.47) (not (<= (end.16 reconstruct2.38) (start.15 reconstruct2.38)))))
(define-fun term.53 () Bool (or (not forall.47) (not (<= 0 compress4.13)) (<= order.4 compress4.13) (not (<= (end.16 compress4.13) (start.15 compress4.13)))))
(assert term.53)
; the path
(define-fun term.54 () Bool (or (not forall.17) (not (negative.3 witness3.45)) (<= (start.15 compress2.14) (end.16 witness3.45)) (<= (end.16 witness3.45) (end.16 compress4.13))))
(assert term.54)
(define-fun term.55 () Bool (or (not forall.22) (not (negative.3 witness3.45)) (<= (start.15 witness3.45) (end.16 compress2.14)) (<= (start.15 compress5.21) (start.15 witness3.45))))
(assert term.55)
(assert (or (not forall.12) (not (negative.3 witness3.45)) (not (<= (distance.39 compress2.14 witness3.45) compress3.9))))
; the assumption Rightwards
(define-fun term.56 () Bool (or (not forall.52) (not (<= 0 compress5.21)) (<= order.4 compress5.21) (not (<= (start.15 reconstruct2.38) (end.16 compress5.21))) (<= (start.15 witness3.45) (end.16 reconstruct2.38)) (not (<= (start.15 compress5.21) (start.15 witness3.45))) (<= (distance.39 reconstruct2.38 compress5.21) (distance.39 reconstruct2.38 witness3.45))))
(assert term.56)
; the assumption Segments
(define-fun term.57 () Bool (or (not forall.47) (not (<= 0 compress5.21)) (<= order.4 compress5.21) (not (<= (end.16 compress5.21) (start.15 compress5.21)))))
(assert term.57)
; the path
(assert (or (not forall.2) (not (positive.1 witness4.46)) (<= (end.16 compress0.0) (end.16 witness4.46))))
(assert (or (not forall.7) (not (positive.1 witness4.46)) (<= (start.15 witness4.46) (start.15 compress1.6))))
; the assumption Leftwards
(define-fun term.58 () Bool (or (not forall.51) (not (<= 0 compress4.13)) (<= order.4 compress4.13) (not (<= (start.15 compress4.13) (end.16 reconstruct2.38))) (<= (start.15 reconstruct2.38) (end.16 witness3.45)) (not (<= (end.16 witness3.45) (end.16 compress4.13))) (<= (distance.39 reconstruct2.38 compress4.13) (distance.39 reconstruct2.38 witness3.45))))
(assert term.58)
; the assumption Segments
(assert (or (not forall.47) (not (<= (end.16 witness3.45) (start.15 witness3.45)))))
(assert (or (not forall.47) (not (<= (end.16 witness4.46) (start.15 witness4.46)))))
; the assumption Leftwards
(define-fun term.59 () Bool (or (not forall.51) (not (<= (start.15 witness4.46) (end.16 reconstruct2.38))) (<= (start.15 reconstruct2.38) (end.16 compress0.0)) (not (<= (end.16 compress0.0) (end.16 witness4.46))) (<= (distance.39 reconstruct2.38 witness4.46) (distance.39 reconstruct2.38 compress0.0))))
(assert term.59)
; the assumption Adjacency
(define-fun term.60 () Bool (or (not forall.50) (not (<= (start.15 witness3.45) (end.16 compress2.14))) (not (<= (start.15 compress2.14) (end.16 witness3.45))) (<= (distance.39 compress2.14 witness3.45) 1)))
(assert term.60)
; the path
(assert (or (not forall.23) (not (negative.3 witness3.45)) (<= (start.15 witness3.45) (end.16 compress2.14))))
; the assumption Rightwards
(define-fun term.61 () Bool (or (not forall.52) (not (<= (start.15 reconstruct2.38) (end.16 witness4.46))) (<= (start.15 compress1.6) (end.16 reconstruct2.38)) (not (<= (start.15 witness4.46) (start.15 compress1.6))) (<= (distance.39 reconstruct2.38 witness4.46) (distance.39 reconstruct2.38 compress1.6))))
(assert term.61)
; the assumption Adjacency
(define-fun term.62 () Bool (or (not forall.50) (not (<= (start.15 witness4.46) (end.16 reconstruct2.38))) (not (<= (start.15 reconstruct2.38) (end.16 witness4.46))) (<= (distance.39 reconstruct2.38 witness4.46) 1)))
(assert term.62)
; the path
(assert (or (not forall.18) (not (negative.3 witness3.45)) (<= (start.15 compress2.14) (end.16 witness3.45))))
(check-sat)
