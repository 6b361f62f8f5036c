using System;
using System.Collections.Generic;
using System.Runtime.CompilerServices;

namespace Switchpoint.Perception
{
    /// <summary>What all perceivers share: the clock, the game's callbacks and the events that wait.</summary>
    internal sealed class Surroundings<T> where T : class, IThing
    {
        public readonly LineOfSight IsVisible, IsAudible;
        public readonly Func<T, T, Attitude> AttitudeOf;
        public double Time;

        /// <summary>In an update or in a listener, when new events only join the queue.</summary>
        public bool IsBusy;

        private readonly bool isFlat;
        private readonly Action<PerceptEvent<T>>? onEvent;
        private readonly Queue<PerceptEvent<T>> events = new();

        public Surroundings(SensesOptions<T> options)
        {
            if (options.Dimensions != 2 && options.Dimensions != 3)
                throw Maths.Refusal($"Dimensions must be 2 or 3, but is {options.Dimensions}.");
            isFlat = options.Dimensions == 2;
            IsVisible = options.IsVisible ?? ((from, to) => true);
            IsAudible = options.IsAudible ?? ((from, to) => true);
            AttitudeOf = options.Attitude ?? ((of, towards) => Attitudes.ByTeam(of.Team, towards.Team));
            onEvent = options.OnEvent;
        }

        public Vector Project(in Vector vector) => isFlat ? Maths.Flat(vector) : vector;

        public void Announce(T perceiver, PerceptChange type, Percept<T> percept)
        {
            if (onEvent != null) events.Enqueue(new PerceptEvent<T>(perceiver, type, percept));
        }

        /// <summary>If a listener throws, the rest wait for the next time.</summary>
        public void Deliver()
        {
            if (IsBusy) return;
            IsBusy = true;
            try
            {
                while (events.Count > 0) onEvent!(events.Dequeue());
            }
            finally
            {
                IsBusy = false;
            }
        }
    }

    /// <summary>A game's class may call two things equal, or change its hash as it moves.</summary>
    internal sealed class ByIdentity<T> : IEqualityComparer<T> where T : class
    {
        public static readonly ByIdentity<T> Instance = new ByIdentity<T>();

        public bool Equals(T? a, T? b) => ReferenceEquals(a, b);

        public int GetHashCode(T thing) => RuntimeHelpers.GetHashCode(thing);
    }
}
