using System;

namespace Switchpoint
{
    /// <summary>A control node that the game implements. It is called as an action is.</summary>
    public sealed class CustomCallbacks
    {
        public CustomCallbacks(
            Func<CustomContext, Status> tick,
            Action<CustomContext>? start = null,
            Action<CustomContext>? halt = null,
            Action<CustomContext>? resume = null)
        {
            if (tick == null) throw new ArgumentNullException(nameof(tick), "A custom node needs a tick callback.");
            AsAction = new ActionCallbacks(
                context => ((CustomContext)context).Run(tick), Widen(start), Widen(halt), Widen(resume));
        }

        internal ActionCallbacks AsAction { get; }

        private static Action<CallbackContext>? Widen(Action<CustomContext>? callback) =>
            callback == null ? null : context => callback((CustomContext)context);
    }
}
